import secrets
from contextlib import closing
from http.client import HTTPConnection

import pytest
from allauth.core import ratelimit
from django.core.cache import cache
from django.test import Client

from tests.accounts.login_steps import ask_for_link, is_logged_in, log_in, sign_up
from tests.play.pages import client_for
from tests.server import Server

pytestmark = pytest.mark.django_db

LOCKED = "Too many wrong passwords"


def guess(name, times, **request):
    for _ in range(times):
        assert "do not match" in log_in(Client(), name, "a guess", **request).text


def test_eight_friends_on_one_network_can_sign_up_with_a_few_slips_each():
    for friend in "abcdefgh":
        client = Client()
        for _ in range(4):
            sign_up(client, f"friend-{friend}", password1="short")
        assert sign_up(client, f"friend-{friend}").status_code == 302


@pytest.mark.parametrize("action", ["signup", "guest", "login"])
def test_a_club_of_60_on_one_network_has_two_tries_each_at_coming_in(rf, action):
    assert all(ratelimit.consume(rf.post("/"), action=action) for _ in range(2 * 60))


def test_a_club_of_60_on_one_network_can_log_in_after_a_wrong_password_each(client, mina):
    for number in range(60):
        guess(f"member{number}", 1)
    log_in(client, "mina")
    assert is_logged_in(client)


def test_a_flood_of_sign_ups_stops_only_its_own_address(client):
    assert {sign_up(client, "").status_code for _ in range(120)} == {200}
    refused = sign_up(Client(headers={"X-Forwarded-For": "203.0.113.9"}), "mina")
    assert (refused.status_code, "Too many tries" in refused.text) == (429, True)
    assert sign_up(Client(REMOTE_ADDR="203.0.113.9"), "mina").status_code == 302


def test_ten_wrong_passwords_pause_logins_to_that_name_alone(client, mina, omar):
    guess("mina", 10)
    assert LOCKED in log_in(client, "MINA", REMOTE_ADDR="203.0.113.9").text
    log_in(client, "omar")
    assert is_logged_in(client)


def test_another_host_header_earns_no_more_guesses(client, mina):
    guess("mina", 10)
    assert LOCKED in log_in(client, "mina", headers={"Host": "testserver:81"}).text


def test_a_crowd_of_other_visitors_does_not_push_a_count_out_of_the_cache(client, mina):
    guess("mina", 10)
    cache.set_many({f"visitor-{number}": [] for number in range(2000)})
    assert LOCKED in log_in(client, "mina").text


def test_the_admins_login_is_the_sites_own(host, client):
    guess("hana", 10)
    posted = client.post("/admin/login/?next=/admin/", {"username": "hana", "password": "x"})
    assert posted.url == "/accounts/login/?next=%2Fadmin%2F"
    assert LOCKED in log_in(client, "hana").text


def test_an_address_is_sent_only_a_few_reset_links(mail_server, mailoutbox):
    assert [ask_for_link().status_code for _ in range(4)] == [200, 200, 200, 429]
    assert len(mailoutbox) == 3


@pytest.mark.parametrize(
    "page", ["/accounts/email/", "/accounts/password/change/", "/admin/password_change/"]
)
def test_pages_that_ask_for_the_password_again_allow_few_guesses(mina, page):
    client = client_for(mina)
    answers = [client.post(page, {"password": "a guess"}).status_code for _ in range(11)]
    assert answers == [200] * 10 + [429]


def post_empty_sign_up(server, forwarded_for):
    # A new browser each time, or its own rate would slow the test down.
    token = secrets.token_hex(16)
    headers = {
        "Cookie": f"csrftoken={token}",
        "X-CSRFToken": token,
        "X-Forwarded-For": forwarded_for,
    }
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/accounts/signup/", headers=headers)
        return connection.getresponse().status


@pytest.mark.parametrize(("limits", "flooder_gets"), [("on", 429), ("off", 200)])
def test_behind_a_proxy_each_visitor_has_a_limit_of_their_own(limits, flooder_gets):
    with Server({"CARDGAMES_PROXIES": "1", "CARDGAMES_RATE_LIMITS": limits}) as server:
        for _ in range(120):
            post_empty_sign_up(server, "203.0.113.1")
        assert post_empty_sign_up(server, "203.0.113.7, 203.0.113.1") == flooder_gets
        assert post_empty_sign_up(server, "203.0.113.2") == 200
