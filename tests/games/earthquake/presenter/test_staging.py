import pytest
from django.template.loader import render_to_string

from games.earthquake import GAME
from games.earthquake.presenter import staging
from games.earthquake.presenter.faces import BACK
from games.earthquake.rules.cards import SPECIALS
from games.earthquake.rules.events import Drew
from games.engine.contract import known_to
from games.engine.presenter.staging import Count, Fly, Hold, Mark, Picture, milliseconds_of
from tests.games.earthquake.moments import MOMENTS, second_play
from tests.games.earthquake.positions import events_of, position


def staged(state, key, seat=1):
    return staging.beats(known_to(seat, events_of(state, key)), seat)


def moment(name):
    return staged(MOMENTS[name].state, MOMENTS[name].moves[0][1])


def effects(kind, *beats):
    return [effect for beat in beats for effect in beat.effects if isinstance(effect, kind)]


def flights(*beats):
    return [(fly.source, fly.target, len(fly.faces)) for fly in effects(Fly, *beats)]


def test_a_set_flies_in_lights_its_suit_and_is_counted_out():
    laying, counting = moment("set")
    assert flights(laying) == [("hand-0", "slot-0", 2)]
    assert Mark("suit-wizard") in laying.effects
    assert Picture("product", staging.Product("wizard", 2, 6, 12)) in counting.effects
    assert effects(Count, counting) == [Count("product", 12), Count("score-0", 12)]
    assert (laying.caption, counting.caption) == ("2 Wizards", "2 Wizards: +12")


def test_sets_that_leave_in_the_same_move_are_lit_before_they_go():
    laying, closing = moment("last-play")
    assert (laying.is_before, closing.is_before) == (True, False)
    assert flights(closing) == [("slot-1", "discard", 6), ("draw", "hand-0", 4)]
    assert (closing.seat, closing.caption) == (0, "2 Wizards and 1 Clone: +21")


@pytest.mark.parametrize("card", SPECIALS)
def test_a_special_is_held_up_for_all_but_its_player_and_is_soon_over(card):
    state = second_play(f"{card}, 2 elf")
    own, watched = (staged(state, f"special:{card}", seat) for seat in (0, None))
    assert not effects(Hold, *own)
    assert [hold.source for hold in effects(Hold, watched[0])] == ["hand-0"]
    assert milliseconds_of(own) < milliseconds_of(watched) <= 2200


def test_an_earthquake_throws_the_sets_off_the_table_as_it_was():
    _held, quake, _after = moment("earthquake")
    assert quake.is_before
    assert Mark("table", "quaking") in quake.effects
    assert quake.caption == "12 cards shaken off"


@pytest.mark.parametrize("seat", [0, 1, None])
def test_drawn_cards_fly_face_down(seat):
    beats = staged(position("opportunity, elf"), "special:opportunity", seat)
    assert Fly((BACK,) * 4, "draw", "hand-0") in beats[-1].effects


@pytest.mark.parametrize(
    ("hand", "caption"),
    [("elf", "Out of cards: the turn ends"), ("elf, clone", "Only Clones left: the turn ends")],
)
def test_running_out_says_why_the_turn_ends_while_the_hand_is_refilled(hand, caption):
    *_, last = staged(position(hand), "set:elf:1:0")
    assert (last.seat, last.caption) == (0, caption)
    assert flights(last) == [("draw", "hand-0", 4)]


def test_the_finale_holds_the_board_and_never_says_who_won():
    *_, held, last = moment("finale")
    assert held.effects == (Mark("side-0", "first"),)
    (picture,) = effects(Picture, last)
    html = render_to_string("games/earthquake/finale.html", {"game": GAME, "value": picture.value})
    assert "<b>104</b>" in html
    assert not {"win", "wins", "won"} & set(f"{held.caption} {html}".lower().split())


def test_the_log_shows_drawn_cards_only_to_the_seat_that_drew_them():
    drew = Drew(0, 2, ("elf", "prosper"))
    assert [face.name for face in staging.cards(drew.seen_by(0))] == ["Elf", "Prosper"]
    assert not staging.cards(drew.seen_by(1))
