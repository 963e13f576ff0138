"""“Pass until my turn”, shown with Entropia."""

import pytest
from asgiref.sync import sync_to_async

from cardgames.matches import standing_orders
from cardgames.matches.timing.clocks import Clock
from cardgames.realtime import broadcast
from tests.games.entropia.positions import position as entropia
from tests.matches.playing import causes, decision, move, seat_of, start
from tests.play.pages import client_for, watching, without_what_always_differs

FUSE = "fuse:dust-world"
OFFERED, PASSING = 'id="passing"', "You are passing until your turn."


@pytest.fixture
def table(mina, omar, ines):
    """Mina is to play, then Omar, who never cancels, and then Ines."""

    def deal(hand="void", order="ask"):
        state = entropia("3 dust", "dust, storm", hand, boards={2: "lava"}, deck="9 lava")
        orders = ("never", "never", order)
        return start(
            mina, omar, ines, slug="entropia", state=state, clock=Clock.NONE, orders=orders
        )

    return deal


def press(match, user, value="on"):
    return client_for(user).post(f"/matches/{match.pk}/passing/", {"passing": value})


def page(match, user):
    return without_what_always_differs(client_for(user).get(match.get_absolute_url()).text, match)


@pytest.mark.parametrize("hand", ["void", "storm"])
def test_it_passes_the_open_window_and_each_one_until_your_turn(table, ines, hand):
    match = table(hand)
    move(match, FUSE)
    assert OFFERED in page(match, ines)
    press(match, ines)
    assert PASSING in page(match, ines)
    move(match, FUSE)
    assert (decision(match).kind, decision(match).seats) == ("turn", (2,))
    assert PASSING not in page(match, ines)
    move(match, "draw")
    move(match, FUSE)
    assert (decision(match).kind, decision(match).seats) == ("reaction", (2,))


def test_it_overrides_a_standing_order_and_keeps_it(table, ines):
    match = table(order="defend")
    press(match, ines)
    move(match, "draw")
    move(match, "fuse:storm-world:2")
    assert match.moves.get(seat=2).action == "pass"
    assert seat_of(match, 2).standing_order == "defend"


def test_it_can_be_taken_back(table, ines):
    match = table()
    for value in ("on", "on", "off"):
        press(match, ines, value)
    move(match, FUSE)
    assert (decision(match).kind, decision(match).seats) == ("reaction", (2,))


def test_a_press_that_arrives_on_your_turn_does_nothing(table, mina):
    match = table()
    press(match, mina)
    assert not seat_of(match, 0).is_passing


def test_others_cannot_tell_it_from_a_standing_order_nor_tell_the_hand(table, mina, ines, clock):
    def seen(hand, order, value):
        match = table(hand, order)
        press(match, ines, value)
        before = page(match, mina), page(match, None)
        move(match, FUSE)
        after = page(match, mina), page(match, None), causes(match)
        match.delete()
        return before, after

    assert seen("void", "ask", "on") == seen("storm", "ask", "on") == seen("void", "defend", "off")


def test_only_the_seats_own_pages_hear_of_it_or_of_a_new_order(table, ines, monkeypatch):
    match, groups = table(), []
    monkeypatch.setattr(broadcast, "send_all", lambda sent: groups.extend(g for g, _ in sent))
    for value in ("on", "on", "off"):
        press(match, ines, value)
    standing_orders.change_order(match.pk, 2, "defend")
    assert groups == [f"match.{match.pk}.2"] * 3


@pytest.mark.django_db(transaction=True)
async def test_an_open_page_shows_it_until_it_ends(table, ines):
    match = await sync_to_async(table)()
    async with watching(match, ines) as socket:
        await sync_to_async(press)(match, ines)
        assert PASSING in await socket.update()
        for _turn in range(3):
            await sync_to_async(move)(match, "draw")
        while 'data-number="3"' not in (update := await socket.update()):
            pass
        assert PASSING not in update
