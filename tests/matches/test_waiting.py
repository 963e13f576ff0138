"""A live match that waits for someone to come is shown to them wherever else they are playing."""

import pytest
from asgiref.sync import sync_to_async

from cardgames.lobby.home_lists import listings_for
from cardgames.matches import interventions
from cardgames.play.page.rendering import draw_update
from cardgames.play.page.scene import Scene
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import move, start, visit, wait
from tests.matches.staffing import page
from tests.play.pages import client_for, watching, words

FIRST_TO_PLAY = earthquake("4 wizard, 3 elf", "4 goblin")
CALL = "A live match is waiting for you."


def live_match(first, second):
    return start(first, second, state=FIRST_TO_PLAY, clock="live", all_come=False)


@pytest.fixture
def slow(clock, mina, ines):
    return start(mina, ines, state=FIRST_TO_PLAY, clock="1d", is_public=True)


def test_it_comes_before_a_turn_with_a_deadline_though_another_is_to_move(slow, mina, omar):
    live = live_match(omar, mina)
    assert [row.match for row in listings_for(mina).my_move] == [live, slow]
    assert client_for(mina).get("/matches/next/").url == live.get_absolute_url()


def test_another_match_calls_the_player_until_they_come(slow, mina, omar, ines):
    live, elsewhere = live_match(omar, mina), slow.get_absolute_url()
    assert CALL in page(mina, elsewhere)
    assert "(2) Your move" in page(mina, elsewhere)
    assert CALL not in page(ines, elsewhere)
    assert CALL not in page(mina, live.get_absolute_url())
    assert CALL not in page(mina, elsewhere)


def test_drawing_the_call_and_the_time_left_takes_no_query(mina, omar, django_assert_num_queries):
    here, _other = live_match(mina, omar), live_match(omar, mina)
    scene = Scene.visit(here.pk, mina.pk)
    with django_assert_num_queries(0):
        html = draw_update(scene)
    assert CALL in html
    assert "is cancelled in" in html


def test_those_who_came_see_how_long_it_will_wait(clock, mina, omar):
    address = live_match(mina, omar).get_absolute_url()
    assert "the match is cancelled in 5m" in page(mina, address)
    wait(clock, minutes=2)
    assert "the match is cancelled in 3m" in page(mina, address)


def test_whoever_is_called_sees_how_long_they_have(clock, slow, mina, omar):
    live_match(omar, mina)
    wait(clock, minutes=2)
    live_match(omar, mina)
    assert "Come within 3m" in page(mina, slow.get_absolute_url())
    assert "Come within 3m." in page(mina, "/")


async def update_with(socket, text, is_there=True):
    """The socket's next update that has these words, or with `False` that lacks them."""
    while (text in (frame := await socket.next_frame("<div"))) is not is_there:
        pass
    return frame


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_an_open_match_starts_and_stops_calling(mina, omar, ines, is_cancelled):
    slow = await sync_to_async(start)(mina, ines)
    async with watching(slow, mina) as socket:
        live = await sync_to_async(live_match)(mina, omar)
        assert "Come within 4m" in words(await update_with(socket, CALL))
        if is_cancelled:
            await sync_to_async(interventions.cancel)(live.pk, "A test.")
        else:
            # It is her move, so the match goes on waiting for her, but no longer to come.
            await sync_to_async(visit)(live, 0)
        await update_with(socket, CALL, False)


@pytest.mark.django_db(transaction=True)
async def test_of_two_spectators_with_a_match_waiting_only_the_expected_is_called(mina, omar, ines):
    watched = await sync_to_async(start)(ines, "easy", state=FIRST_TO_PLAY, is_public=True)
    await sync_to_async(visit)(await sync_to_async(live_match)(omar, mina), 0)
    async with watching(watched, mina) as absent, watching(watched, omar) as present:
        await sync_to_async(move)(watched)
        updates = [await update_with(each, 'data-number="1"') for each in (absent, present)]
    assert [CALL in update for update in updates] == [True, False]
