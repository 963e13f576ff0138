import pytest
from django.contrib.admin.models import LogEntry
from django.core.mail.backends.locmem import EmailBackend
from django.test import Client

from cardgames.accounts.auth import recovery
from cardgames.accounts.models import User
from cardgames.lobby.tables import lifecycle, seating
from cardgames.notifications.models import Delivery
from cardgames.notifications.outbox import worker
from games import registry
from tests.accounts.login_steps import is_logged_in, use_link
from tests.matches import playing
from tests.notifications.factories import inbox_of, with_address
from tests.play.pages import client_for

NEW_PASSWORD = "nine purple otters"
ASK_THE_HOST = "host can make a link"


def ask_for_link(staff, user):
    return client_for(staff).post(f"/admin/accounts/user/{user.pk}/reset-link/", follow=True)


def link_for(staff, user):
    return ask_for_link(staff, user).context["link"]


def promote(hana, user, **rights):
    data = {"username": user.username, "is_active": "on", "is_staff": "on"} | rights
    return client_for(hana).post(f"/admin/accounts/user/{user.pk}/change/", data, follow=True)


@pytest.mark.parametrize("opponent", ["milo", "omar"])
def test_only_the_host_makes_a_link_during_a_match_with_people(
    client, milo, hana, mina, omar, opponent
):
    playing.start(mina, User.objects.get(username=opponent))
    refusal = ask_for_link(milo, mina).text
    assert ASK_THE_HOST in refusal
    assert "reset-link/" not in refusal
    assert not LogEntry.objects.exists()
    use_link(client, link_for(hana, mina), NEW_PASSWORD)
    assert is_logged_in(client)


def test_a_moderator_makes_no_link_for_someone_at_their_table(milo, mina):
    table = lifecycle.open_table(milo, registry.get("earthquake"), most_seats=3)
    seating.sit(table.pk, mina, table.token)
    assert ASK_THE_HOST in ask_for_link(milo, mina).text
    assert not mina.reset_links.exists()


def test_a_moderators_link_waits_until_the_match_is_over(client, milo, mina, omar):
    playing.start(mina, playing.BOT)
    link = link_for(milo, mina)
    match = playing.start(mina, omar)
    assert ASK_THE_HOST in use_link(client, link, NEW_PASSWORD).text
    assert not is_logged_in(client)
    playing.move(match, "resign")
    use_link(client, link, NEW_PASSWORD)
    assert is_logged_in(client)


def test_a_link_that_the_person_asked_for_works_during_a_match(client, rf, mina, omar):
    playing.start(mina, omar)
    use_link(client, recovery.make_reset_link(rf.get("/"), mina).url, NEW_PASSWORD)
    assert is_logged_in(client)


def test_the_owner_is_told_of_a_link_and_its_use(client, settings, milo, mina, mailoutbox):
    settings.MAIL_ENABLED = True
    with_address(mina)
    link = link_for(milo, mina)
    assert not mailoutbox
    use_link(client, link, NEW_PASSWORD)
    recovery.change_email(mina, "intruder@example.org")
    worker.drain("mail")
    [mail] = mailoutbox
    assert (mail.to, [mail.subject]) == (["mina@example.org"], inbox_of(mina))
    assert link not in mail.body
    assert "and used on" in client.get("/standing/").text


def test_a_failing_mail_server_does_not_stop_a_link(settings, monkeypatch, milo, mina):
    def fail(*_):
        raise ConnectionRefusedError

    settings.MAIL_ENABLED = True
    monkeypatch.setattr(EmailBackend, "send_messages", fail)
    with_address(mina)
    assert link_for(milo, mina)
    worker.drain("mail")
    assert Delivery.objects.get().status == Delivery.Status.RETRYING


def test_promotion_ends_logins_and_warns_of_a_link_that_was_used(milo, hana, mina, omar):
    intruder = Client()
    use_link(intruder, link_for(milo, mina), NEW_PASSWORD)
    link_for(milo, omar)
    assert "reset link that milo made" in promote(hana, mina).text
    assert not is_logged_in(intruder)
    assert "reset link that" not in promote(hana, omar).text


def test_becoming_a_superuser_ends_a_moderators_logins(milo, hana):
    client = client_for(milo)
    promote(hana, milo, is_superuser="on")
    assert not is_logged_in(client)
