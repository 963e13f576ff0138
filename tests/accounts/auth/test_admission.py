"""A private site: what strangers can reach, and the sign-up links that let them in."""

from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from cardgames.accounts.auth import admission
from cardgames.accounts.models import SignupLink, User
from cardgames.asgi import application
from cardgames.hosting import environment
from cardgames.lobby.tables import lifecycle
from cardgames.realtime import nudges
from games import registry
from tests.accounts.login_steps import is_logged_in, log_in
from tests.conftest import PASSWORD
from tests.play.pages import client_for

OPEN_TO_STRANGERS = {
    "",
    "games/<slug:slug>/",
    "accounts/signup/",
    "accounts/signup/<slug:token>/",
    "accounts/guest/<slug:token>/",
    "accounts/login/",
    "accounts/logout/",
    "accounts/inactive/",
    "accounts/password/reset/",
    "accounts/password/reset/done/",
    "^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
    "admin/login/",
    "admin/logout/",
    "mail/confirm/<str:token>/",
    "mail/unsubscribe/<str:token>/",
    "healthz",
    "announcements/<int:mark>/dismiss/",
    "house-rules/",
    "language/",
    "standing/warning/",
    "manifest.webmanifest",
    "service-worker.js",
}


@pytest.fixture(autouse=True)
def _private_site(settings, db):
    settings.ADMISSION = "club"


@pytest.fixture
def link():
    return SignupLink.objects.create(note="Tuesday")


def routes(resolver, prefix=""):
    for entry in resolver.url_patterns:
        route = prefix + str(entry.pattern)
        yield from routes(entry, route) if isinstance(entry, URLResolver) else [(route, entry)]


def join(path, name, client=None):
    return (client or Client()).post(path, {"username": name, "password1": PASSWORD})


def test_only_the_listed_routes_are_open_to_strangers():
    found = routes(get_resolver())
    opened = {path for path, entry in found if not getattr(entry.callback, "login_required", True)}
    assert opened == OPEN_TO_STRANGERS


def test_a_stranger_reads_the_rules_and_the_way_in(client):
    assert "private site" in client.get("/").text
    assert "Log in to play" in client.get("/games/earthquake/").text


def test_tables_and_matches_are_for_members(client, mina, omar):
    game = registry.get("earthquake")
    table = lifecycle.open_table(mina, game, most_seats=2, is_public=True)
    for path in (table.get_absolute_url(), lifecycle.play_a_bot(mina, game).get_absolute_url()):
        assert client.get(path).status_code == 403
        fragment = client.get(path, headers={"HX-Request": "true"})
        assert (fragment.text, fragment["HX-Refresh"]) == ("", "true")
        assert client_for(omar).get(path).status_code == 200


def test_a_tables_link_tells_a_stranger_what_to_do_and_nothing_else(client, mina):
    path = f"/join/{lifecycle.open_table(mina, registry.get('earthquake'), most_seats=2).token}/"
    for page in (client.get(path), client.post(path, {"name": "Zoë"})):
        assert "Open the table’s link again" in page.text
        assert "mina" not in page.text
    assert list(User.objects.all()) == [mina]


@pytest.mark.django_db(transaction=True)
def test_a_strangers_socket_is_refused_and_a_members_is_not(client, mina):
    async def connects(cookie):
        headers = [(b"host", b"testserver"), (b"origin", b"http://testserver"), (b"cookie", cookie)]
        socket = WebsocketCommunicator(application, nudges.socket_path("a-topic"), headers)
        connected, _ = await socket.connect(timeout=30)
        await socket.disconnect()
        return connected

    log_in(client, "mina")
    assert not async_to_sync(connects)(b"")
    assert async_to_sync(connects)(f"sessionid={client.session.session_key}".encode())


def test_signing_up_needs_a_link(client, link):
    assert join("/accounts/signup/", "zoe").status_code == 403
    assert f'action="{link.path}"' in client.get(link.path).text
    join(link.path, "zoe", client)
    assert is_logged_in(client)
    assert link.joined.get().username == "zoe"


def test_only_a_new_account_spends_a_use(mina, link):
    SignupLink.objects.update(most_uses=1)
    answers = [join(link.path, name).status_code for name in ("mina", "zoe", "ravi")]
    assert answers == [200, 302, 403]


def test_a_link_expires(client, link, clock):
    SignupLink.objects.update(expires_at=timezone.now() + timedelta(days=1))
    assert client.get(link.path).status_code == 200
    clock.shift(timedelta(days=1))
    assert "no longer works" in join(link.path, "zoe").text


def test_the_loser_of_a_race_for_the_last_use_gets_no_account(link, monkeypatch):
    SignupLink.objects.update(most_uses=1, uses=1)
    monkeypatch.setattr(admission, "may_sign_up", lambda token: True)
    assert "has just stopped working" in join(link.path, "zoe").text
    assert not User.objects.exists()


def test_staff_make_and_revoke_a_link(host):
    page = host.post("/admin/accounts/signuplink/add/", {"note": "Tuesday"}, follow=True)
    link = SignupLink.objects.get()
    assert f"http://testserver{link.path}" in page.text
    revoke = {"action": "revoke", "_selected_action": link.pk}
    assert "Tuesday" in host.post("/admin/accounts/signuplink/", revoke, follow=True).text
    assert join(link.path, "zoe").status_code == 403


def test_staff_can_give_a_link_more_uses(host, link):
    SignupLink.objects.update(most_uses=1, uses=1)
    host.post(f"/admin/accounts/signuplink/{link.pk}/change/", {"note": "Tuesday", "most_uses": 2})
    assert join(link.path, "zoe").status_code == 302


def test_a_mistyped_setting_does_not_open_a_private_site(monkeypatch):
    monkeypatch.setenv("ADMISSION", "clubs")
    with pytest.raises(ImproperlyConfigured, match="must be open, members or club, not 'clubs'"):
        environment.choice("ADMISSION", "open", "members", "club")
