"""A guest's log-in link, and becoming a member."""

import pytest
from django.core.exceptions import ValidationError
from django.test import Client, RequestFactory

from cardgames.accounts import guests
from cardgames.accounts.auth import recovery
from cardgames.accounts.models import GuestLink, User
from cardgames.common.refusals import Refused
from cardgames.members import friend_requests
from tests.accounts.login_steps import is_logged_in, log_in, sign_up, use_link
from tests.conftest import PASSWORD
from tests.play.pages import client_for


@pytest.fixture
def zoe(db):
    return User.objects.create_user("guest-bcdf", display_name="Zoë", is_guest=True)


@pytest.fixture
def link(zoe):
    return guests.link_of(zoe).get_absolute_url()


def who(client):
    return client.get("/").wsgi_request.user


def test_the_home_page_leads_to_the_link_which_is_never_cached(zoe, link):
    browser = client_for(zoe)
    assert "save your private link" in browser.get("/").text
    page = browser.get("/accounts/guest/")
    assert link in page.text
    assert "no-store" in page["Cache-Control"]


def test_a_preview_logs_nobody_in_and_the_button_does(client, zoe, link):
    assert "Carry on" in client.get(link).text
    assert not is_logged_in(client)
    client.post(link)
    assert who(client) == zoe


def test_the_link_asks_before_replacing_another_login(mina, zoe, link):
    browser = client_for(mina)
    assert "logs <bdi>mina</bdi> out" in browser.get(link).text
    assert who(browser) == mina
    browser.post(link)
    assert who(browser) == zoe


def test_replacing_the_link_shuts_out_whoever_had_the_old_one(client, zoe, link):
    owner = client_for(zoe)
    client.post(link)
    owner.post("/accounts/guest/")
    assert (is_logged_in(owner), is_logged_in(client)) == (True, False)
    assert client.post(link).status_code == 404
    client.post(guests.link_of(zoe).get_absolute_url())
    assert who(client) == zoe


def test_a_closed_account_has_no_way_back(client, link):
    User.objects.update(is_active=False)
    assert client.post(link).status_code == 404


def test_a_member_has_no_link(mina):
    assert client_for(mina).get("/accounts/guest/").url == "/settings/"
    assert not GuestLink.objects.exists()


def test_the_link_is_in_no_admin_page(host, zoe):
    token = guests.link_of(zoe).token
    for path in ("", f"{zoe.pk}/change/"):
        assert token not in host.get(f"/admin/accounts/user/{path}").text
    assert host.get("/admin/accounts/guestlink/").status_code == 404


def test_adding_a_password_keeps_the_row_and_kills_the_link(client, zoe, link):
    browser = client_for(zoe)
    assert sign_up(browser, "zoe-k", next="/friends/").url == "/friends/"
    assert (who(browser), str(who(browser))) == (zoe, "Zoë")
    assert client.post(link).status_code == 404
    log_in(client, "zoe-k")
    assert who(client) == zoe


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"username": "M1NA"}, "is taken"),
        ({"username": "Zoë K"}, "Use only letters"),
        ({"username": "admin"}, "reserved"),
        ({"password1": "short"}, "too short"),
        ({"password2": "another"}, "differ"),
    ],
)
def test_a_bad_name_or_password_leaves_a_guest_a_guest(mina, zoe, typed, reason):
    browser = client_for(zoe)
    assert reason in sign_up(browser, "zoe-k", **typed).text
    assert who(browser).is_guest


def test_the_loser_of_a_race_for_a_name_stays_a_guest(mina, zoe):
    with pytest.raises(ValidationError, match="taken"):
        guests.become_member(zoe.pk, "Mina", PASSWORD, "")
    assert User.objects.get(pk=zoe.pk).is_guest


def test_a_second_password_does_not_replace_the_first(zoe):
    guests.become_member(zoe.pk, "zoe-k", PASSWORD, "")
    with pytest.raises(ValidationError, match="already"):
        guests.become_member(zoe.pk, "zoe-j", "nine purple otters", "")
    assert User.objects.get().check_password(PASSWORD)


def test_a_password_from_a_reset_link_kills_the_link_too(client, zoe, link):
    use_link(client, recovery.make_reset_link(RequestFactory().get("/"), zoe).url, PASSWORD)
    assert not who(client).is_guest
    assert Client().post(link).status_code == 404


@pytest.mark.parametrize("path", ["/accounts/logout/", "/accounts/login/"])
def test_a_guest_is_shown_their_link_before_leaving(zoe, link, path):
    page = client_for(zoe).get(path).text
    assert "the only way back" in page
    assert link in page


@pytest.mark.parametrize("path", ["/accounts/email/", "/accounts/password/change/"])
def test_members_pages_offer_a_guest_a_password(zoe, path):
    page = client_for(zoe).get(path, follow=True).text
    assert "A guest has no password" in page
    assert "Become a member" in page


def test_a_guest_cannot_take_a_members_name_later(mina, zoe):
    assert "A member goes by" in client_for(zoe).post("/settings/", {"display_name": "Mina"}).text


def test_a_guest_can_accept_a_friend_request_but_not_send_one(mina, zoe):
    with pytest.raises(Refused, match="Guests cannot send"):
        friend_requests.ask(zoe, mina)
    friend_requests.ask(mina, zoe)
    friend_requests.accept(zoe, mina)
    assert "Zoë (guest)" in client_for(mina).get("/friends/").text
