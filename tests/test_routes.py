"""Tries every route as every kind of visitor. `routes.txt` is the table of what each should get.

A route with no expectation fails. So does any answer that shows a secret to the wrong visitor, or
changes what is Mina's.
"""

from pathlib import Path

import pytest
from asgiref.sync import sync_to_async

from cardgames.realtime import loop
from cardgames.tournaments.models import Tournament
from cardgames.urls import websocket_urlpatterns
from tests import sample_club
from tests.play.pages import socket_to
from tests.sample_site import DECK_NAME, SAID, VISITORS, World, all_routes, outcome, plain

EVERYONE_UNBANNED = set(VISITORS) - {"banned"}
SOCKETS = {
    "/matches/<match_id>/socket/": EVERYONE_UNBANNED,
    "/home/socket/": EVERYONE_UNBANNED,
    "/clubs/<club_id>/socket/": {"player"},
    "/nudges/<topics>/": EVERYONE_UNBANNED,
}
MAY_CHANGE_MINAS = {
    *("/join/<token>/", "/clubs/join/<token>/", "/tournaments/join/<token>/"),
    # Her opponent's withdrawal gives her a walkover.
    "/tournaments/<tournament_id>/withdraw/",
}

# In the admin, a banned player is sent to /standing/, and anyone else who is not staff to log in.
# A moderator gets one of these from the pages of each model.
PAGES = ("", "add/", "<object_id>/history/", "<object_id>/delete/", "<object_id>/change/")
CLOSED = ("403", "403", "403", "403", "403")
READS = ("ok", "403", "ok", "403", "ok/403")
DECIDES = ("ok", "403", "ok", "403", "ok")
MODELS = {
    "accounts/block": CLOSED,
    "accounts/friendship": CLOSED,
    "accounts/sanction": DECIDES,
    "accounts/signuplink": ("ok", "ok", "ok", "403", "ok"),
    "accounts/user": READS,
    "admin/logentry": READS,
    "auth/group": CLOSED,
    "chat/line": READS,
    "clubs/club": DECIDES,
    "daily/deal": CLOSED,
    "decks/deck": CLOSED,
    "lobby/table": CLOSED,
    "matches/match": READS,
    "matches/move": READS,
    "moderation/announcement": ("ok", "ok", "ok", "ok", "ok"),
    "moderation/appeal": DECIDES,
    "moderation/houserules": ("on", "403", "ok", "403", "ok"),
    "moderation/report": DECIDES,
    "notifications/delivery": READS,
    "ratings/rating": READS,
    "ratings/ratingchange": READS,
    "tournaments/tournament": DECIDES,
}
OTHER_ADMIN_PAGES = {
    "": "ok",
    "<app_label>/": "ok",
    "<url>": "404",
    "accounts/sanction/impose/<user_id>/": "ok",
    "accounts/sanction/impose/<user_id>/<line_id>/": "ok",
    "accounts/user/<pk>/erase/": "403",
    "accounts/user/<pk>/reset-link/": "-/on",
    "autocomplete/": "403/-",
    "jsi18n/": "ok/-",
    "matches/match/<match_id>/act/<name>/": "-/on",
    "password_change/done/": "ok/-",
    "r/<content_type_id>/<object_id>/": "on",
}


def read_table():
    lines = Path(__file__).with_name("routes.txt").read_text().splitlines()
    (_, *visitors), *rows = (line.split() for line in lines if line and not line.startswith("#"))
    return {route: dict(zip(visitors, cells, strict=True)) for route, *cells in rows}


def admin_table():
    pages = dict(OTHER_ADMIN_PAGES)
    for model, answers in MODELS.items():
        pages[f"{model}/<object_id>/"] = "on"
        pages |= {f"{model}/{page}": answer for page, answer in zip(PAGES, answers, strict=True)}
    outsiders = dict.fromkeys(VISITORS, "login") | {"banned": "ban"}
    return {f"/admin/{page}": outsiders | {"moderator": answer} for page, answer in pages.items()}


EXPECTED = read_table() | admin_table()


def secrets_from(world, visitor, route):
    may_read_chat = visitor == "player" or (visitor == "moderator" and route.startswith("/admin/"))
    has_the_link = visitor == "player" or route.startswith("/join/")
    secrets = {world.match.seed: False, DECK_NAME: False, SAID: may_read_chat}
    secrets[world.table.token] = has_the_link
    secrets |= club_secrets(world, route, is_insider=may_read_chat)
    if (visitor, route) == ("banned", "/settings/data/"):
        # Their download names the club and the tournaments that they were in.
        secrets |= {each.name: True for each in (world.club, *Tournament.objects.all())}
    return [secret for secret, may_know in secrets.items() if not may_know]


def club_secrets(world, route, is_insider):
    """Whether each may be known. An insider is the player, or a moderator in the admin."""
    has_club_link = route.startswith("/clubs/join/")
    has_tournament_link = route.startswith("/tournaments/join/")
    is_player = is_insider and not route.startswith("/admin/")
    return {
        world.club.name: is_insider or has_club_link,
        world.club.token: has_club_link,
        sample_club.SAID_IN_CLUB: is_insider,
        world.tournament.name: is_insider,
        world.tournament.token: False,
        world.tournament.seed: False,
        sample_club.REASON: is_insider,
        world.open_tournament.name: is_insider or has_tournament_link,
        world.open_tournament.token: is_player or has_tournament_link,
        world.open_tournament.seed: False,
        sample_club.ENTERED_DECK: False,
    }


def visit(world, visitor, method, route):
    response, is_changed = world.attempt(visitor, method, route)
    shown = response.text + response.get("Location", "")
    faults = [f" showing {s!r}" for s in secrets_from(world, visitor, route) if s in shown]
    if is_changed and route not in MAY_CHANGE_MINAS:
        faults.append(" changing what is Mina's")
    return outcome(response) + "".join(faults)


def test_every_route_has_an_expectation_and_every_expectation_a_route():
    assert set(all_routes()) == set(EXPECTED)
    assert {f"/{plain(route.pattern)}" for route in websocket_urlpatterns} == set(SOCKETS)


@pytest.mark.parametrize("visitor", VISITORS)
def test_each_page_answers_as_expected(db, monkeypatch, visitor):
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    world, found = World(), {}
    for route in EXPECTED:
        on_get, on_post = (visit(world, visitor, method, route) for method in ("get", "post"))
        found[route] = on_get if on_get == on_post else f"{on_get}/{on_post}"
    assert found == {route: answers[visitor] for route, answers in EXPECTED.items()}


@pytest.mark.django_db(transaction=True)
async def test_each_socket_takes_only_those_expected():
    world = await sync_to_async(World)()
    taken = {route: set() for route in SOCKETS}
    for route in SOCKETS:
        for visitor in VISITORS:
            socket = socket_to(world.path(route), world.client(visitor))
            if (await socket.connect(20))[0]:
                taken[route].add(visitor)
                await socket.ping()
                await socket.disconnect(timeout=20)
    assert taken == SOCKETS
