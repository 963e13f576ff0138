import pytest
from asgiref.sync import sync_to_async
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames.play.sockets.deltas import CUT, delta
from games import registry
from tests.deltas import Deltas
from tests.matches import playing
from tests.play.pages import PATIENCE_SECONDS, watching

PIECES = st.sampled_from(["", "a", *(f'{name}">a long piece</span>' for name in "bcde")])


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.lists(PIECES, min_size=1).map(CUT.join)))
def test_a_page_rebuilds_each_update_exactly(updates):
    page, known = Deltas(), b""
    for html in updates:
        frame, known = delta(html, known)
        assert page.expand(frame) == html
        assert len(frame) <= len(html)


def test_only_the_piece_that_changed_is_sent():
    html = "".join(f'<span class="line">Line number {number}</span>' for number in range(9))
    frame, _known = delta(html.replace("number 4", "four"), delta(html, b"")[1])
    assert frame == CUT.join(["", "<!--1+4-->", 'line">Line four</span>', "<!--6+4-->"])


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
async def test_a_socket_sends_less_than_it_draws(game, mina, omar):
    match, frames = await sync_to_async(playing.start)(mina, omar, slug=game.slug), []
    async with watching(match, omar) as socket:
        for _ in range(10):
            await sync_to_async(playing.move)(match)
            while (frame := await socket.receive_output(PATIENCE_SECONDS))["text"][0] != "<":
                pass
            frames.append(frame)
    sent, drawn = (sum(len(frame[key]) for frame in frames) for key in ("sent", "text"))
    assert sent < 0.6 * drawn
