import pytest
from django.contrib.admin.models import LogEntry

from cardgames.accounts.models import User
from tests.accounts.login_steps import is_logged_in, use_link
from tests.play.pages import client_for

USERS = "/admin/accounts/user/"


def edit(staff, user, **fields):
    data = {"username": user.username, "is_active": "on"} | fields
    response = staff.post(f"{USERS}{user.pk}/change/", data)
    user.refresh_from_db()
    return response


def test_users_are_listed_and_searched(host, mina, omar):
    assert list(host.get(USERS, {"q": "MIN"}).context["cl"].result_list) == [mina]


def test_no_page_shows_or_filters_by_a_password_hash(host, mina):
    for page in (USERS, f"{USERS}{mina.pk}/change/"):
        assert mina.password.split("$")[-1] not in host.get(page).text
    assert host.get(USERS, {"password__startswith": "md5"}).status_code == 400


def test_addresses_cannot_be_edited_behind_the_users_page(host):
    assert host.get("/admin/account/emailaddress/").status_code == 404


def test_a_player_is_refused_the_admin(mina):
    assert client_for(mina).get("/admin/", follow=True).status_code == 403


def test_the_host_makes_a_reset_link_and_the_log_does_not_hold_it(host, client, mina):
    link = host.post(f"{USERS}{mina.pk}/reset-link/").context["link"]
    use_link(client, link, "nine purple otters")
    assert is_logged_in(client)
    entry = LogEntry.objects.get()
    assert (entry.user.username, entry.object_id) == ("hana", str(mina.pk))
    assert entry.change_message == "Made a password reset link."


def test_a_reset_link_takes_a_post_from_staff(host, mina, omar):
    assert host.get(f"{USERS}{mina.pk}/reset-link/").status_code == 405
    assert client_for(omar).post(f"{USERS}{mina.pk}/reset-link/").url.startswith("/admin/login/")
    omar.is_staff = True
    omar.save()
    assert client_for(omar).post(f"{USERS}{mina.pk}/reset-link/").status_code == 403


@pytest.mark.parametrize("rank", ["is_staff", "is_superuser"])
def test_only_a_superuser_may_take_over_a_staff_account(host, moderator, mina, rank):
    make_link = f"{USERS}{mina.pk}/reset-link/"
    assert moderator.post(make_link).status_code == 200
    User.objects.filter(pk=mina.pk).update(**{rank: True})
    assert moderator.post(make_link).status_code == 403
    assert make_link not in moderator.get(f"{USERS}{mina.pk}/change/").text
    assert edit(moderator, mina, email="milo@example.com").status_code == 403
    assert host.post(make_link).status_code == 200


def test_only_a_superuser_may_raise_rights(host, moderator, mina):
    assert edit(moderator, mina, is_staff="on", is_superuser="on").status_code == 302
    assert (mina.is_staff, mina.is_superuser) == (False, False)
    edit(host, mina, is_staff="on")
    assert mina.is_staff


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"username": "0mar"}, "That name is taken"),
        ({"username": "Moderator"}, "reserved"),
        ({"time_zone": "Mars/Olympus"}, "Give a time zone"),
    ],
)
def test_the_admin_obeys_the_same_rules(host, mina, omar, fields, reason):
    assert reason in edit(host, mina, **fields).text
