import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection, models
from django.test.utils import CaptureQueriesContext

from cardgames.accounts.guests import link_of
from cardgames.accounts.models import Sanction, User
from cardgames.matches.models import Seat
from cardgames.moderation.reports import create
from cardgames.moderation.sanctions import appeals
from cardgames.moderation.staff.roles import PERMISSIONS
from cardgames.notifications.models import Delivery
from tests.conftest import PASSWORD
from tests.matches import playing
from tests.moderation.factories import impose, make_moderator
from tests.play.pages import client_for, words

BAN = {"decision": "ban", "reason": "Because", "hours": "forever"}


def test_migrate_gives_the_group_exactly_its_powers(milo):
    Group.objects.get().permissions.set(Permission.objects.filter(codename="change_user"))
    call_command("migrate", verbosity=0)
    powers = {
        f"{app}.{codename}" for app, codenames in PERMISSIONS.items() for codename in codenames
    }
    assert milo.get_all_permissions() == powers


@pytest.mark.parametrize("rank", ["moderator", "superuser", "dormant", "self"])
def test_a_moderator_cannot_act_on_staff(milo, hana, rank):
    other = {"superuser": hana, "self": milo}.get(rank) or make_moderator("nora")
    User.objects.filter(username="nora").update(is_staff=rank != "dormant")
    client = client_for(milo)
    client.post(f"/admin/accounts/sanction/impose/{other.pk}/", BAN)
    assert not Sanction.objects.exists()
    assert client.post(f"/admin/accounts/user/{other.pk}/reset-link/").status_code == 403


def test_a_moderator_cannot_lift_their_own_sanction(milo, hana):
    mute = impose(hana, milo, "mute")
    client_for(milo).post(f"/admin/accounts/sanction/{mute.pk}/change/", {"reason": "Mine"})
    assert Sanction.objects.get().is_in_force


def test_a_moderator_cannot_edit_a_user_or_a_group(milo, mina):
    client, data = client_for(milo), {"username": "mina", "email": "a@b.test", "is_staff": "on"}
    assert client.post(f"/admin/accounts/user/{mina.pk}/change/", data).status_code == 403
    assert client.post(f"/admin/auth/group/{Group.objects.get().pk}/change/").status_code == 403


def test_a_moderators_reset_link_lapses_if_its_person_is_promoted(client, milo, mina):
    staff, path = client_for(milo), f"/admin/accounts/user/{mina.pk}/"
    assert f"{path}reset-link/" in staff.get(f"{path}change/").text
    link = staff.post(f"{path}reset-link/").context["link"]
    assert 'name="password1"' in client.get(link, follow=True).text
    User.objects.filter(pk=mina.pk).update(is_staff=True)
    assert 'name="password1"' not in client.get(link, follow=True).text


def test_staff_cannot_try_passwords_at_the_admins_own_form(milo):
    User.objects.create_superuser("hana", password=PASSWORD)
    client = client_for(milo)
    client.post("/admin/login/", {"username": "hana", "password": PASSWORD})
    assert client.get("/admin/").context["user"] == milo


def test_view_on_site_does_not_give_away_a_guests_link(milo):
    link = link_of(User.objects.create_user("guest-1", is_guest=True))
    kind = ContentType.objects.get_for_model(link).pk
    assert client_for(milo).get(f"/admin/r/{kind}/{link.pk}/").status_code == 403


def test_every_act_is_in_the_log(milo, omar, report):
    client = client_for(milo)
    client.post(report.admin_url, BAN)
    client.post(f"/admin/accounts/sanction/{omar.sanctions.get().pk}/change/", {"reason": "Oops"})
    failed = Delivery.objects.create(user=omar, way="mail", status="failed")
    retry = {"action": "retry", "_selected_action": failed.pk}
    client.post("/admin/notifications/delivery/", retry)
    page = client.get("/admin/admin/logentry/").text
    for act in ("Upheld.", "Imposed. Reason: Because", "Lifted. Reason: Oops", "Tried again."):
        assert act in page


def test_not_even_a_superuser_can_change_the_log(hana, milo, omar):
    impose(milo, omar, "warning")
    client, entry = client_for(hana), LogEntry.objects.get()
    for path in (f"{entry.pk}/change/", f"{entry.pk}/delete/", "add/"):
        assert client.post(f"/admin/admin/logentry/{path}", {"post": "yes"}).status_code == 403
    wipe = {"action": "delete_selected", "_selected_action": entry.pk, "post": "yes"}
    client.post("/admin/admin/logentry/", wipe)
    client.post(f"/admin/accounts/user/{milo.pk}/erase/")
    assert LogEntry.objects.get(pk=entry.pk).change_message == entry.change_message


def test_the_admin_deletes_nothing_that_the_log_hangs_on(rf, hana):
    request = rf.get("/")
    request.user = hana
    parents = {f.related_model for f in LogEntry._meta.fields if isinstance(f, models.ForeignKey)}
    offered = [admin.site.get_model_admin(m) for m in parents if admin.site.is_registered(m)]
    assert [page.has_delete_permission(request) for page in offered] == [False]


def test_the_front_page_shows_what_waits(milo, mina, omar, report):
    appeals.appeal(impose(milo, omar, "warning"), "Unfair")
    Delivery.objects.create(user=omar, way="mail", status="retrying", error="Mailbox full")
    playing.start(mina, omar)
    Seat.objects.update(to_move=False)
    client = client_for(milo)
    front = client.get("/admin/")
    for title in ("Open reports", "Open appeals", "Failed deliveries", "Stuck matches"):
        assert f"{title} 1" in words(front.text)
    for queue in front.context["queues"]:
        assert client.get(queue.url).context["cl"].result_count == 1
        assert client.get(queue.items[0].url).status_code == 200


def test_the_front_page_shows_staff_only_what_they_may_open(report):
    clerk = User.objects.create_user("clerk", is_staff=True)
    assert "omar" not in client_for(clerk).get("/admin/").text


def test_pages_take_no_more_queries_as_cases_grow(milo, mina):
    lists = [
        "",
        "moderation/report/",
        "moderation/appeal/",
        "accounts/sanction/",
        "admin/logentry/",
    ]
    client, counts = client_for(milo), []
    for number in range(4):
        player = User.objects.create_user(f"player{number}")
        create.report_player(mina, player, "name", "offensive")
        appeals.appeal(impose(milo, player, "warning"), "Unfair")
        with CaptureQueriesContext(connection) as queries:
            assert {client.get(f"/admin/{path}").status_code for path in lists} == {200}
        counts.append(len(queries))
    assert counts[1] == counts[3]


def test_staff_edit_the_house_rules_that_the_footer_links_to(client, milo):
    assert 'href="/house-rules/"' in client.get("/").text
    assert "Be kind" in client.get("/house-rules/").text
    staff = client_for(milo)
    form = staff.get("/admin/moderation/houserules/").url
    staff.post(form, {"rules": "No <i>sulking</i>", "contact": "<b>Write</b> to host@example.com"})
    page = client.get("/house-rules/").text
    assert "<li>No &lt;i&gt;sulking&lt;/i&gt;</li>" in page
    assert '&lt;/b&gt; to <a href="mailto:host@example.com">' in page
