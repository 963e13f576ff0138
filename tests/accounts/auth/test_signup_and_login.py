import html
import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from cardgames.accounts.models import User
from tests.accounts.login_steps import is_logged_in, log_in, sign_up
from tests.conftest import PASSWORD

pytestmark = pytest.mark.django_db

INVITATION = "/join/abc/?from=chat&x=1"


def links_to(path, response):
    return {html.unescape(link) for link in re.findall(f'href="({path}[^"]*)"', response.text)}


def hidden_next(response):
    return html.unescape(re.search('name="next" value="([^"]*)"', response.text)[1])


def test_a_name_and_a_password_are_enough_to_sign_up(client):
    assert sign_up(client, "mina").url == "/"
    assert is_logged_in(client)


def test_signing_up_sends_no_mail_and_so_cannot_fail_on_it(client, mail_server, mailoutbox):
    sign_up(client, "omar", email="Omar@Example.com")
    assert User.objects.get(username="omar").email == "omar@example.com"
    assert is_logged_in(client)
    assert not mailoutbox


def test_a_household_may_share_an_address(client, mail_server):
    assert sign_up(client, "omar", email="mina@example.com").url == "/"


def test_the_page_asks_for_the_password_once(client):
    assert client.get("/accounts/signup/").text.count('type="password"') == 1


def test_a_second_password_if_posted_must_agree(client):
    assert "same password" in sign_up(client, "mina", password2="something else").text
    assert sign_up(client, "mina", password2=PASSWORD).status_code == 302


@pytest.mark.parametrize(
    ("password", "reason"),
    [("k3#x", "too short"), ("password1", "would guess"), ("margarethe1", "too like your name")],
)
def test_a_weak_password_is_refused_with_the_reason(client, password, reason):
    assert reason in sign_up(client, "margarethe", password1=password).text


def test_a_refused_name_loses_nothing_that_was_typed(client, mina):
    response = sign_up(client, "Mina", email="m@example.com")
    assert all(f'value="{typed}"' in response.text for typed in ("Mina", "m@example.com", PASSWORD))
    assert "no-store" in response["Cache-Control"]


def test_the_destination_survives_a_failed_login_and_a_switch_to_sign_up_and_back(client, mina):
    page = client.get("/accounts/login/", {"next": INVITATION})
    wrong = {"login": "omar", "password": "a guess", "next": hidden_next(page)}
    page = client.post("/accounts/login/", wrong)
    assert "do not match" in page.text
    for path in ("/accounts/signup/", "/accounts/login/", "/accounts/signup/"):
        [link] = links_to(path, page)
        page = client.get(link)
    page = sign_up(client, "mina", next=hidden_next(page))
    assert sign_up(client, "omar", next=hidden_next(page)).url == INVITATION


def test_the_headers_links_lead_back_to_the_page(client):
    [link] = links_to("/accounts/login/", client.get("/nowhere/?a=1"))
    assert hidden_next(client.get(link)) == "/nowhere/?a=1"


@pytest.mark.parametrize("elsewhere", ["https://evil.example/", "//evil.example", "javascript:x"])
def test_the_destination_is_never_another_site(client, elsewhere):
    assert sign_up(client, "mina", next=elsewhere).url == "/"


def test_someone_who_types_their_address_is_told_to_use_their_name(client):
    assert "not your e-mail address" in log_in(client, "mina@example.com").text


def test_a_closed_account_is_told_so(client, mina):
    User.objects.update(is_active=False)
    assert "This account is closed" in log_in(client, "mina", follow=True).text


def test_logging_out_takes_a_post(client, mina):
    client.force_login(mina)
    client.get("/accounts/logout/")
    assert is_logged_in(client)
    client.post("/accounts/logout/")
    assert not is_logged_in(client)


def test_a_login_lasts_a_year_from_its_last_use(client, mina, monkeypatch):
    log_in(client, "mina")
    start = timezone.now()
    for days, still_in in [(364, True), (728, True), (1094, False)]:
        later = start + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda later=later: later)
        assert is_logged_in(client) is still_in


def test_a_login_is_renewed_only_once_a_day(client, mina, monkeypatch):
    today = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: today)
    log_in(client, "mina")
    assert "sessionid" not in client.get("/settings/").cookies
    monkeypatch.setattr(timezone, "now", lambda: today + timedelta(days=1))
    assert client.get("/settings/").cookies["sessionid"]["max-age"] == 365 * 24 * 3600


def test_a_visitor_gets_no_session():
    Client().get("/accounts/login/")
    assert not Session.objects.exists()
