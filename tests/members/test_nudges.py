"""A change nudges the open pages that show it, and no others."""

import re

import pytest
from asgiref.sync import sync_to_async

from cardgames.accounts.models import User
from cardgames.lobby.tables import lifecycle
from cardgames.members import friend_requests, vacations
from cardgames.members.notices import NEW_FRIEND, person_subject
from cardgames.moderation.sanctions import appeals
from cardgames.notifications import inbox
from cardgames.notifications.notify import mark_read, withdraw
from games import registry
from tests.moderation.factories import impose, make_moderator
from tests.play.pages import HTMX, client_for, socket_to, stamp, words

RULES = "/games/earthquake/"


def open_pages(mina, omar, ines):
    """Omar is Mina's friend, and has yet to read of it. Ines is not."""
    friend_requests.follow_link(mina, omar)
    appeals.appeal(impose(make_moderator("milo"), mina, "warning"), "Unfair")
    pages = {
        "her own": (mina, RULES),
        "her friend's": (omar, "/friends/"),
        "her profile": (ines, "/players/mina/"),
        "her link": (None, friend_requests.link_of(mina).get_absolute_url()),
        "another's home": (ines, "/"),
    }
    clients = {name: (client_for(viewer), path) for name, (viewer, path) in pages.items()}
    return {
        name: socket_to(stamp(client.get(path).text, "nudges"), client)
        for name, (client, path) in clients.items()
    }


def refuse_her_appeal(mina, omar):
    milo = User.objects.get(username="milo")
    appeals.answer(milo, mina.sanctions.get().appeal, "It stands", is_granted=False)


def go_away(mina, omar):
    vacations.begin(mina.pk, 3)


def rename(mina, omar):
    client_for(mina).post("/settings/", {"display_name": "Mina M"})


def revoke_her_link(mina, omar):
    friend_requests.replace_link(mina)


def open_a_public_table(mina, omar):
    lifecycle.open_table(omar, registry.get("earthquake"), most_seats=2, is_public=True)


def read_the_inbox(mina, omar):
    inbox.read(omar)


def read_one_notice(mina, omar):
    mark_read(omar.pk, person_subject(mina))


def withdraw_a_notice(mina, omar):
    withdraw(NEW_FRIEND, person_subject(mina))


@pytest.mark.parametrize(
    ("change", "with_bell", "without_bell"),
    [
        (refuse_her_appeal, {"her own"}, set()),
        (go_away, {"her own", "her friend's"}, {"her profile", "her link"}),
        (rename, {"her own", "her friend's"}, {"her profile", "her link"}),
        (revoke_her_link, {"her own"}, {"her profile", "her link"}),
        # Other people's home pages are sent the public lists themselves, and no nudge.
        (open_a_public_table, {"her friend's"}, set()),
        (read_the_inbox, {"her friend's"}, set()),
        (read_one_notice, {"her friend's"}, set()),
        (withdraw_a_notice, {"her friend's"}, set()),
    ],
)
@pytest.mark.django_db(transaction=True)
async def test_only_the_pages_affected_are_nudged(
    mina, omar, ines, change, with_bell, without_bell
):
    sockets = await sync_to_async(open_pages)(mina, omar, ines)
    for socket in sockets.values():
        await socket.connect()
    await sync_to_async(change)(mina, omar)
    heard = {name: await socket.nudges() for name, socket in sockets.items()}
    for socket in sockets.values():
        await socket.disconnect()
    assert {name for name, frames in heard.items() if frames} == with_bell | without_bell
    assert {name for name, frames in heard.items() if any("bell" in f for f in frames)} == with_bell


def test_a_refresh_of_the_inbox_keeps_its_marks_and_reads_nothing(mina, omar, ines):
    friend_requests.ask(omar, mina)
    client = client_for(mina)
    refresh = re.search(r'hx-get="(/inbox/\?[^"]*)"', client.get("/inbox/").text)[1]
    friend_requests.ask(ines, mina)
    rows = re.findall(r"(\w+) asks to be your friend\.[^.]*? New", read(client, refresh))
    assert (rows, inbox.unread_count(mina)) == (["ines", "omar"], 1)


def read(client, path):
    return words(client.get(path, headers=HTMX).text)


def test_a_refresh_leaves_a_message_for_the_page_that_it_is_meant_for(mina):
    client = client_for(mina)
    client.post("/friends/link/")
    assert "Your old link" not in read(client, "/settings/")
    assert "Your old link" in client.get("/friends/").text


def test_a_table_is_drawn_anew_for_someone_who_has_sat_down_in_another_tab(mina, omar):
    table = lifecycle.open_table(mina, registry.get("earthquake"), most_seats=3, is_public=True)
    client, path = client_for(omar), table.get_absolute_url()
    refresh = re.search(rf'hx-get="({path}[^"]*)"', client.get(path).text)[1]
    assert "HX-Redirect" not in client.get(refresh, headers=HTMX)
    client.post(path)
    assert client.get(refresh, headers=HTMX)["HX-Redirect"] == path
