"""Reactions on the site, shown with Entropia: standing orders, deadlines and what others see."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.matches import gate
from cardgames.matches.models import Move
from cardgames.matches.timing.clocks import Clock
from tests.games.entropia.positions import position as entropia
from tests.matches.playing import (
    BOT,
    causes,
    decision,
    legal,
    move,
    position,
    seat_of,
    start,
    wait,
    work,
)
from tests.play.pages import client_for, recap, without_what_always_differs, words

pytestmark = pytest.mark.usefixtures("clock")

DESTROY = "fuse:rogue-giant:1:dust-world"


def table(*players, hands, orders=("ask",) * 3, pace=Clock.LIVE, **more):
    state = entropia(*hands, **{"boards": {1: "dust"}} | more)
    return start(*players, slug="entropia", state=state, clock=pace, orders=orders)


def page(match, user):
    return without_what_always_differs(client_for(user).get(match.get_absolute_url()).text, match)


def planets(match, seat=1):
    return position(match).state.players[seat].planets


@pytest.mark.parametrize("order", ["ask", "defend", "stop-leader", "never"])
def test_whether_an_opponent_keeps_a_cancel_never_shows(mina, omar, order):
    def seen(hand):
        match = table(mina, omar, hands=("dust", hand), orders=("ask", order), deck="5 lava")
        move(match, "fuse:dust-world")
        during = page(match, mina), page(match, None), seat_of(match, 1).due_at
        if order == "ask":
            move(match, "pass")
        after = page(match, mina), page(match, None), match.last_move
        match.delete()
        return during, after

    assert seen("void") == seen("storm")


def test_a_standing_order_answers_in_the_same_transaction_and_is_stored_as_a_move(mina, omar):
    match = table(mina, omar, hands=("rogue", "void"), orders=("ask", "defend"))
    move(match, DESTROY)
    assert causes(match) == ["person", "order"]
    assert planets(match) == ("dust-world",)


def test_standing_orders_cancel_each_others_cancels(mina, omar):
    match = table(mina, omar, hands=("rogue, dark", "void"), orders=("defend", "defend"))
    move(match, DESTROY)
    assert causes(match) == ["person", "order", "order"]
    assert planets(match) == ()


def test_two_seats_answering_one_window_do_not_refuse_each_other(mina, omar, ines):
    match = table(mina, omar, ines, hands=("rogue", "storm", "storm"))
    move(match, DESTROY)
    window, deadline = decision(match).number, seat_of(match, 1).due_at
    gate.submit(match.pk, 2, window, "pass", Move.Cause.PERSON)
    assert seat_of(match, 1).due_at == deadline
    gate.submit(match.pk, 1, window, "pass", Move.Cause.PERSON)
    assert planets(match) == ()


def test_a_later_cancel_is_refused_and_keeps_its_card(mina, omar, ines):
    match = table(mina, omar, ines, hands=("rogue", "void", "void"))
    move(match, DESTROY)
    window = decision(match).number
    move(match, "cancel:void-world", seat=1)
    with pytest.raises(Refused, match="table changed"):
        gate.submit(match.pk, 2, window, "cancel:void-world", Move.Cause.PERSON)
    assert position(match).state.players[2].hand == ("void-world",)


@pytest.mark.parametrize(("pace", "seconds"), [(Clock.LIVE, 10), (Clock.NONE, 12 * 3600)])
def test_silence_passes_and_is_no_missed_turn(mina, omar, clock, pace, seconds):
    match = table(mina, omar, hands=("rogue", "void"), pace=pace)
    move(match, DESTROY)
    assert seat_of(match, 1).due_at - timezone.now() == timedelta(seconds=seconds)
    wait(clock, seconds=seconds)
    assert (planets(match), seat_of(match, 1).missed_turns) == ((), 0)


def test_a_changed_order_answers_the_window_that_is_open(mina, omar):
    match = table(mina, omar, hands=("rogue", "void"))
    move(match, DESTROY)
    address = f"/matches/{match.pk}/standing-order/"
    refused = client_for(omar).post(address, {"standing_order": "always"}, follow=True)
    assert "not one of this game’s standing orders" in refused.text
    client_for(omar).post(address, {"standing_order": "defend"})
    assert causes(match) == ["person", "order"]


@pytest.mark.parametrize(("hand", "is_asked"), [("storm", False), ("void", True)])
def test_against_bots_alone_a_prompt_with_only_pass_is_answered_for_you(mina, hand, is_asked):
    match = table(BOT, mina, hands=("rogue", hand))
    gate.submit(match.pk, 0, decision(match).number, DESTROY, Move.Cause.BOT)
    assert (decision(match).kind == "reaction") == is_asked


def test_a_bot_takes_the_same_time_to_answer_whatever_it_holds(mina, settings):
    settings.BOT_PAUSE = 1
    matches = [table(mina, BOT, hands=("rogue", hand)) for hand in ("void", "storm")]
    for match in matches:
        move(match, DESTROY)
    assert {seat_of(match, 1).due_at for match in matches} == {
        timezone.now() + timedelta(seconds=1)
    }


def test_draw_from_an_older_tab_is_refused_and_a_cancelled_draw_is_never_seen(mina, omar):
    match = table(mina, omar, hands=("ocean", "void"), deck="twin, ringed, dying, dust")
    older_tab = {"decision": decision(match).number, "action": "draw"}
    move(match, "fuse:ocean-world")
    refused = client_for(mina).post(f"/matches/{match.pk}/moves/", older_tab)
    move(match, "cancel:void-world")
    assert refused.status_code == 409
    for card in ("Twin Giant", "Ringed Giant", "Dying Giant"):
        assert card not in words(refused.text + page(match, mina))
    assert (decision(match).seats, position(match).state.players[0].hand) == ((1,), ())


def test_a_card_taken_from_the_deck_is_not_named_to_others(mina, omar):
    def seen_after_taking(card):
        match = table(mina, omar, hands=("ringed", ""), deck="twin, dying")
        move(match, "fuse:ringed-giant")
        move(match, f"take:{card}")
        seen = page(match, omar), page(match, None)
        match.delete()
        return seen

    assert seen_after_taking("twin-giant") == seen_after_taking("dying-giant")


def test_another_device_gets_the_same_window_and_then_the_same_choice(mina, omar, clock):
    match = table(mina, omar, hands=("ringed", "void"))

    def on_a_new_device(user):
        clock.shift(2)
        html = client_for(user).get(match.get_absolute_url()).text
        return re.findall(r'(?:data-deadline|name="action" value|data-pick)="[^"]*"', html)

    move(match, "fuse:ringed-giant")
    assert on_a_new_device(omar) == on_a_new_device(omar) != []
    move(match, "pass")
    assert on_a_new_device(mina) == on_a_new_device(mina)
    assert all(key.startswith("take:") for key in legal(match, 0))


def test_play_goes_on_when_one_of_three_resigns_in_a_window(mina, omar, ines):
    match = table(mina, omar, ines, hands=("rogue", "storm", "storm"))
    move(match, DESTROY)
    move(match, "resign", seat=2)
    work()
    assert decision(match).seats == (1,)
    move(match, "resign", seat=1)
    assert [seat.place for seat in match.seats.all()] == [1, 2, 3]


def test_a_player_who_was_away_is_told_all_of_it_in_order_until_they_move(mina, omar, ines):
    match = table(
        mina,
        omar,
        ines,
        hands=("rogue", "storm", "lava"),
        orders=("never",) * 3,
        boards={1: "dust", 2: "3 dust"},
        turn=1,
    )
    for key in ("draw", "draw", DESTROY):
        move(match, key)
    told = recap(page(match, omar))
    assert told.index("ines drew") < told.index("Rogue Giant") < told.rindex("Dust World")
    move(match, "draw")
    move(match, "attract:lava-world")
    for _device in range(2):
        told = recap(page(match, omar)).lower()
        assert told.index("lava world") < told.index("round 1") < told.index("round 2")


def test_against_bots_alone_a_window_has_no_deadline(mina):
    match = table(BOT, mina, hands=("rogue", "void"), pace=Clock.NONE)
    gate.submit(match.pk, 0, decision(match).number, DESTROY, Move.Cause.BOT)
    assert (seat_of(match, 1).to_move, seat_of(match, 1).due_at) == (True, None)


def test_the_recap_tells_what_came_of_your_own_move(mina, omar):
    match = table(mina, omar, hands=("lava", "storm"))
    move(match, "attract:lava-world:1")
    told = recap(page(match, mina))
    assert "Storm World" in told
    assert "attracted" not in told


def test_a_stand_in_finishes_its_turn_after_a_window(mina, omar, clock):
    match = table(mina, omar, hands=("ocean", "storm"), pace=Clock.THREE_DAYS)
    clock.shift(timedelta(days=3))
    gate.submit(match.pk, 0, decision(match).number, "fuse:ocean-world", Move.Cause.TIMEOUT)
    move(match, "pass")
    work()
    assert causes(match) == ["timeout", "person", "timeout"]
    move(match, "draw")
    assert seat_of(match, 0).deadline == timezone.now() + timedelta(days=3)
