import re
from datetime import timedelta

import pytest
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.test import Client

from cardgames.accounts.models import User
from tests.accounts.login_steps import ask_for_link, is_logged_in, log_in, use_link
from tests.conftest import PASSWORD
from tests.play.pages import client_for

NEW_PASSWORD = "nine purple otters"
LAPSED = "This link no longer works"


@pytest.fixture
def link(mail_server, mailoutbox):
    ask_for_link()
    return re.search(r"http\S+", mailoutbox.pop().body)[0]


def test_a_mailed_link_sets_a_new_password_once(client, link):
    assert use_link(client, link, NEW_PASSWORD).url == "/"
    assert is_logged_in(client)
    assert LAPSED in Client().get(link).text
    assert "do not match" in log_in(Client(), "mina").text
    assert log_in(Client(), "mina", NEW_PASSWORD).status_code == 302


def test_a_preview_of_the_link_does_not_use_it_up(client, link):
    assert "You log in as <strong>mina" in Client().get(link, follow=True).text
    assert use_link(client, link, NEW_PASSWORD).status_code == 302


@pytest.mark.parametrize(("hours", "lapsed"), [(23, False), (25, True)])
def test_a_link_lasts_a_day(client, link, monkeypatch, hours, lapsed):
    later = PasswordResetTokenGenerator()._now() + timedelta(hours=hours)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda _: later)
    assert (LAPSED in client.get(link, follow=True).text) is lapsed


@pytest.mark.parametrize("key", ["1-x", "zz-1-2", "z" * 40 + "-x", "1-set-password"])
def test_a_mangled_link_is_explained(client, mina, key):
    assert LAPSED in client.get(f"/accounts/password/reset/key/{key}/").text


def test_links_start_with_the_sites_address_whatever_the_host_header(
    mail_server, mailoutbox, settings
):
    settings.SITE_URL = "https://cards.example"
    ask_for_link(headers={"Host": "testserver:666"})
    [mail] = mailoutbox
    for body in (mail.body, mail.alternatives[0].content):
        assert "https://cards.example/accounts/password/reset/key/" in body
    assert "testserver" not in mail.message().as_string()


def test_an_unknown_host_header_gets_no_mail_sent(mail_server, mailoutbox):
    assert ask_for_link(headers={"Host": "evil.example"}).status_code == 400
    assert not mailoutbox


def test_an_unknown_address_gets_the_same_answer_and_no_mail(mail_server, mailoutbox):
    assert "Check your mail" in ask_for_link("stranger@example.com").text
    assert not mailoutbox


def test_without_mail_the_page_says_to_ask_the_host(client, db, mailoutbox):
    for response in (client.get("/accounts/password/reset/"), ask_for_link()):
        assert "Ask the host" in response.text
        assert 'name="email"' not in response.text


def test_a_password_change_needs_the_old_one_and_ends_other_logins(mina):
    here, elsewhere = client_for(mina), client_for(mina)
    change = {"oldpassword": "a guess", "password1": NEW_PASSWORD}
    assert "not your current password" in here.post("/accounts/password/change/", change).text
    here.post("/accounts/password/change/", change | {"oldpassword": PASSWORD})
    assert (is_logged_in(here), is_logged_in(elsewhere)) == (True, False)


def test_an_account_without_a_password_has_none_to_change(db):
    client = client_for(User.objects.create_user("visitor"))
    assert "no password to change" in client.get("/accounts/password/change/").text


def test_changing_the_address_needs_the_password(mina):
    client_for(mina).post("/accounts/email/", {"email": "new@example.com", "password": "a guess"})
    assert User.objects.get().email == ""


@pytest.mark.parametrize("address", ["New@example.com", ""])
def test_an_old_address_can_no_longer_reset_the_password(mina, link, mailoutbox, address):
    client_for(mina).post("/accounts/email/", {"email": address, "password": PASSWORD})
    ask_for_link("mina@example.com")
    assert not mailoutbox
    assert User.objects.get().email == address.lower()
