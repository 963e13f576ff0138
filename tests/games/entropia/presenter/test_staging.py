import re

import pytest

from games.engine.contract import known_to
from games.engine.presenter.staging import Fly, Hold, Line, Picture, Shatter, milliseconds_of
from games.entropia.presenter import staging
from games.entropia.presenter.faces import BACK
from games.entropia.rules import events
from tests.games.entropia.positions import events_of, play, position


def beats(state, *moves, reader=None):
    """The beats of the last of the moves."""
    happened = events_of(play(state, *moves[:-1]), moves[-1])
    return staging.beats(known_to(reader, happened), reader)


def effects(staged, kind):
    return [effect for beat in staged for effect in beat.effects if isinstance(effect, kind)]


def names(staged, kind):
    return [face.name for effect in effects(staged, kind) for face in effect.faces]


ATTACK = position("rogue, dark", "void, dust", "dust", boards={1: "lava"})
ROGUE = "fuse:rogue-giant:1:lava-world"


def test_a_fusion_is_held_large_for_all_but_its_player_and_points_at_its_target():
    assert names(beats(ATTACK, ROGUE, reader=1), Hold) == ["Rogue Giant"]
    assert names(beats(ATTACK, ROGUE, reader=0), Hold) == []
    assert [line.target for line in effects(beats(ATTACK, ROGUE), Line)] == ["oldest-1-lava-world"]


def test_an_arrow_at_a_hand_ends_at_the_seat_and_so_picks_no_card():
    state = position("storm, glass", "void, dust")
    storm = beats(state, "fuse:storm-world:1", reader=1)
    look = beats(state, "fuse:glass-world:1", "1 pass", reader=1)
    assert [line.target for line in effects([*storm, *look], Line)] == ["fan-1", "fan-1"]


def test_an_attraction_with_an_effect_is_held_large_and_the_card_it_costs_looks_lost():
    def held(reader):
        staged = beats(position("lava", "frozen"), "attract:lava-world:1", reader=reader)
        return [(face.name, face.is_lost) for hold in effects(staged, Hold) for face in hold.faces]

    assert held(reader=1) == [("Lava World", False), ("Frozen World", True)]
    assert held(reader=0) == [("Frozen World", True)]


def test_a_fourth_planet_is_not_held_large_since_its_effect_is_skipped():
    state = position("lava", "frozen", boards={0: "3 dust"})
    assert not effects(beats(state, "attract:lava-world"), Hold)


def test_a_pass_takes_no_time_and_the_last_one_shows_the_effect():
    assert not beats(ATTACK, ROGUE, "1 pass")
    (blow,) = beats(ATTACK, ROGUE, "1 pass", "2 pass")
    assert (blow.seat, blow.caption) == (1, "Lost Lava World")
    assert effects([blow], Shatter) == [Shatter("oldest-1-lava-world")]


def test_a_chain_ends_by_showing_whether_the_fusion_stands():
    cancelled = ROGUE, "1 cancel:void-world"
    assert effects(beats(ATTACK, *cancelled, "0 pass", "2 pass"), Shatter) == [Shatter("fusion")]
    saved = beats(ATTACK, *cancelled, "0 cancel:dark-world", "1 pass", "2 pass")
    assert [beat.caption for beat in saved] == ["Rogue Giant goes ahead", "Lost Lava World"]


def test_an_annihilation_compares_the_masses_and_breaks_the_older_of_two_like_planets():
    state = position("ember", boards={1: "2 ocean"})
    staged = beats(state, "annihilate:ember-world:1:ocean-world")
    assert [line.label for line in effects(staged, Line)] == ["2 = 2"]
    assert effects(staged, Shatter) == [Shatter("oldest-1-ocean-world")]


def test_a_dying_giant_breaks_all_its_planets_at_once():
    state = position("dying", boards={0: "lava", 1: "2 ocean, dust"})
    blow = beats(state, "fuse:dying-giant:2")[-1]
    assert blow.caption == "Destroyed 3 planets"
    assert effects([blow], Shatter) == [
        Shatter("oldest-0-lava-world"),
        Shatter("planet-1-ocean-world"),
    ]


@pytest.mark.parametrize(
    ("moves", "knowers"),
    [
        (["draw"], {0}),
        (["fuse:tidal-world:1", "1 pass"], {0, 1}),
        (["fuse:twin-giant:1", "1 pass"], {0, 1}),
        (["fuse:ringed-giant", "1 pass", "take:drifter"], {0}),
    ],
)
def test_a_secret_card_flies_as_a_back_and_takes_as_long(moves, knowers):
    state = position("tidal, twin, ringed", "rogue", "")
    for reader in (0, 1, 2, None):
        staged = beats(state, *moves, reader=reader)
        backs = {face == BACK for flight in effects(staged, Fly) for face in flight.faces}
        assert backs == {reader not in knowers}
        assert milliseconds_of(staged) == milliseconds_of(beats(state, *moves))


@pytest.mark.parametrize("move", ["draw", "attract:dust-world"])
def test_a_plain_move_takes_under_a_second(move):
    assert 0 < milliseconds_of(beats(position("dust"), move)) < 1000


def test_a_won_round_is_shown_on_the_old_table_and_then_comes_the_deal():
    state = position("twin", boards={0: "ocean, drifter, lava"})
    *won, deal = staged = beats(state, "attract:twin-giant", reader=1)
    assert all(beat.is_before for beat in won)
    (picture,) = effects(won, Picture)
    assert picture.value.planets[-1].name == "Twin Giant"
    assert (picture.value.title, picture.value.seat) == ("Winner of round 1", 0)
    assert (deal.caption, deal.is_before) == ("Round 2 begins", False)
    assert len(names([deal], Fly)) == 3
    assert milliseconds_of(staged) <= 2500


def test_the_finale_holds_the_winning_board_and_does_not_say_who_won():
    state = position("twin", boards={0: "ocean, drifter, lava"}, rounds_to_win=1)
    *_, held, last = beats(state, "attract:twin-giant")
    (picture,) = effects([last], Picture)
    assert not held.is_before
    assert picture.value.is_finale
    assert not re.search("win|won", f"{held.caption} {last.caption} {picture.value.title}")


def test_the_log_shows_the_cards_that_a_reader_may_know():
    theft = events.TookFromHand(0, 1, at_random=True, card="void-world")
    assert [face.name for face in staging.cards(theft)] == ["Void World"]
    assert not staging.cards(theft.seen_by(2))
    assert not staging.cards(events.DeckSearched(0, ("drifter",)))
