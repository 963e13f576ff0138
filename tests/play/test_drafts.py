"""A move is drawn while the writer's process stores it, and sent only once that is done."""

import pytest
from asgiref.sync import sync_to_async
from django.db import DatabaseError

from cardgames.accounts.models import User
from cardgames.common import broadcast
from cardgames.common.writing import effects
from cardgames.matches import updates
from cardgames.matches.models import Move
from cardgames.play import consumers
from tests.matches import playing
from tests.play.pages import recap, watching, without_what_always_differs

pytestmark = pytest.mark.django_db(transaction=True)

move = sync_to_async(playing.move)


class Courier:
    carry_now = carry_later = staticmethod(lambda effect: effect())


@pytest.fixture
def drawn(monkeypatch):
    """The move number of each drawing for the second seat, with a courier that takes no time."""
    numbers, draw = [], consumers.draw_update

    def noting(scene, *refusal):
        numbers.extend([scene.number] if scene.seat == 1 else [])
        return draw(scene, *refusal)

    monkeypatch.setattr(effects, "_courier", Courier())
    monkeypatch.setattr(consumers, "draw_update", noting)
    return numbers


async def test_a_draft_is_drawn_once_and_is_what_would_have_been_drawn(match, omar, drawn):
    async with watching(match, omar) as socket:
        # His own arrival changes the scene, which would outdate a draft.
        await socket.next_frame('<span id="presence')
        await move(match)
        drafted = await socket.update()
    assert drawn == [0, 1]
    async with watching(match, omar, "?after=0") as socket:
        assert without_what_always_differs(socket.first, match) == without_what_always_differs(
            drafted, match
        )


async def test_a_move_that_could_not_be_stored_is_never_sent(match, omar, drawn, monkeypatch):
    def fail(moves):
        raise DatabaseError

    async with watching(match, omar) as socket:
        await socket.next_frame('<span id="presence')
        with monkeypatch.context() as patch:
            patch.setattr(Move.objects, "bulk_create", fail)
            with pytest.raises(DatabaseError):
                await move(match, "set:wizard:4:0")
        await move(match, "set:elf:1:0")
        assert recap(await socket.update()).endswith("mina played 1 Elf: 1 × 1 = 1.")
    assert drawn == [0, 1, 1]


async def test_a_draft_does_not_pass_for_a_table_read_afresh(match, omar, drawn, monkeypatch):
    async with watching(match, omar) as socket:
        await socket.next_frame('<span id="presence')
        with monkeypatch.context() as patch:
            patch.setattr(broadcast, "send_all", lambda letters: None)
            await move(match)
        await User.objects.filter(username="mina").aupdate(away_until="2999-01-01T00:00Z")
        await sync_to_async(updates.announce_change)(match.pk)
        assert "on vacation" in await socket.update()
