import json
from contextlib import AsyncExitStack

import pytest
from asgiref.sync import sync_to_async
from django.test import Client

from cardgames.accounts.models import User
from cardgames.lobby import sockets as lobby_sockets
from cardgames.lobby.tables import lifecycle
from cardgames.realtime.sockets import RECONNECT_CODE
from games import registry
from tests.languages.marks import FIRST, SECOND, expected_marks, marks_in, reading
from tests.matches import playing
from tests.play.pages import PATIENCE_SECONDS, client_for, socket_to, stamp, watching

pytestmark = pytest.mark.django_db(transaction=True)

LANGUAGES = (FIRST, SECOND, "en")


@pytest.fixture
def players(mina, omar, ines):
    return list(map(reading, (mina, omar, ines), LANGUAGES))


@pytest.fixture
def spectators(db):
    return [User.objects.create_user(f"fan-{code}", language=code) for code in LANGUAGES]


@pytest.fixture
def match(players):
    return playing.start(*players, slug="entropia")


async def update_to(socket, number):
    while int(stamp(html := await socket.update(), "number")) < number:
        pass
    return html


async def test_players_and_spectators_each_read_their_own_language(match, players, spectators):
    async with AsyncExitStack() as stack:
        readers = [*players, *spectators]
        sockets = [await stack.enter_async_context(watching(match, each)) for each in readers]
        expected = [expected_marks(each.language) for each in readers]
        assert [marks_in(socket.first) for socket in sockets] == expected
        for move in ((), (), (), ("resign", 0), ("resign", 1)):
            await sync_to_async(playing.move)(match, *move)
            await match.arefresh_from_db()
            updates = [await update_to(socket, match.last_move) for socket in sockets]
            assert list(map(marks_in, updates)) == expected


async def test_a_refusal_is_in_its_movers_language(match, players):
    for player in players:
        async with watching(match, player) as socket:
            for frame in ({"decision": 999, "action": "nothing"}, {}):
                await socket.send_to(json.dumps(frame))
                assert marks_in(await socket.refusal()) == expected_marks(player.language)


async def test_a_change_closes_sockets_and_a_page_that_reconnects_is_told(match, mina):
    async with watching(match, mina, f"?language={FIRST}") as socket:
        await sync_to_async(socket.client.post)("/language/", {"language": SECOND})
        assert await socket.closing_code() == RECONNECT_CODE
    again = socket_to(f"/matches/{match.pk}/socket/?language={FIRST}", socket.client)
    await again.connect(PATIENCE_SECONDS)
    assert await again.receive_json_from(PATIENCE_SECONDS) == {"isLanguageChanged": True}
    assert marks_in(await again.update()) == {SECOND}
    await again.disconnect(timeout=PATIENCE_SECONDS)


async def test_a_strangers_socket_has_their_pages_language_or_their_browsers(match):
    for query, language in ((f"?language={FIRST}", FIRST), ("", SECOND)):
        socket = socket_to(f"/matches/{match.pk}/socket/{query}", Client())
        socket.scope["headers"].append((b"accept-language", SECOND.encode()))
        await socket.connect(PATIENCE_SECONDS)
        assert marks_in(await socket.receive_from(PATIENCE_SECONDS)) == {language}
        await socket.disconnect(timeout=PATIENCE_SECONDS)


async def test_the_public_lists_come_in_each_readers_language(spectators, mina, monkeypatch):
    monkeypatch.setattr(lobby_sockets, "DEBOUNCE_SECONDS", 0.01)
    sockets = [socket_to("/home/socket/", await sync_to_async(client_for)(u)) for u in spectators]
    for socket in sockets:
        await socket.connect(PATIENCE_SECONDS)
    game = registry.get("earthquake")
    await sync_to_async(lifecycle.open_table)(mina, game, most_seats=2, is_public=True)
    lists = [await socket.next_frame("<") for socket in sockets]
    assert list(map(marks_in, lists)) == list(map(expected_marks, LANGUAGES))
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE_SECONDS)
