from collections import defaultdict

import pytest

from games.engine import referee
from games.engine.chance import seed_from
from games.engine.contract import Setup
from games.solarcards import GAME
from games.solarcards.rules.cards import (
    ANOMALIES,
    BODIES,
    DECK_SHAPE,
    SOURCES,
    STARTERS_V1,
    without,
)

JOVIAN = STARTERS_V1["Jovian Court"]


def swapped(old, new):
    return (*without(JOVIAN, old), new)


def problems(deck, *options):
    return referee.setup_problems(GAME, Setup(2, options, (JOVIAN, deck)))


def test_every_radius_credits_its_source():
    assert {body.source for body in BODIES.values()} == set(SOURCES)


def test_bodies_are_listed_by_kind_and_then_from_the_largest_down():
    ranks = [(list(DECK_SHAPE).index(body.kind), -body.radius_km) for body in BODIES.values()]
    assert ranks == sorted(ranks)


def test_the_starter_decks_hold_all_ten_anomalies_between_them():
    held = {card for deck in STARTERS_V1.values() for card in deck}
    assert len(held & set(ANOMALIES)) == 10


def test_editions_of_one_body_have_the_same_radius():
    radii = defaultdict(set)
    for body in BODIES.values():
        radii[body.body].add(body.radius_km)
    assert len(radii) < len(BODIES)
    assert all(len(each) == 1 for each in radii.values())


@pytest.mark.parametrize("name", STARTERS_V1)
def test_a_starter_deck_in_any_order_may_be_brought_to_any_table(name):
    assert problems(STARTERS_V1[name][::-1], "starter-decks", "professional") == []


@pytest.mark.parametrize(
    ("deck", "named"),
    [
        pytest.param(swapped("ceres", "pluto"), "Pluto", id="both Plutos"),
        pytest.param(swapped("mercury", "jupiter-god"), "Jupiter", id="both Jupiters"),
        pytest.param(
            (*without(JOVIAN, "io", "ceres"), "triton", "triton-dwarf"), "Triton", id="both Tritons"
        ),
        pytest.param(swapped("capture", "eclipse"), "Eclipse", id="an anomaly twice"),
        pytest.param(without(JOVIAN, "io"), "Moon", id="a Moon short"),
        pytest.param(swapped("io", "vulcan"), "vulcan", id="an unknown card"),
    ],
)
def test_an_illegal_deck_is_refused_with_its_seat_and_the_cause(deck, named):
    assert any(line.startswith("Seat 1: ") and named in line for line in problems(deck))


def test_starter_decks_only_refuses_any_other_deck():
    assert problems(swapped("io", "titan")) == []
    assert problems(swapped("io", "titan"), "starter-decks") == [
        "Seat 1: This table is for starter decks only."
    ]


def test_each_player_brings_one_deck():
    assert referee.setup_problems(GAME, Setup(2, (), (JOVIAN,))) == [
        "Each player must bring one deck."
    ]


@pytest.mark.parametrize("seats", [1, 5])
def test_a_table_has_two_to_four_seats(seats):
    assert referee.setup_problems(GAME, Setup(seats, (), (JOVIAN,) * seats)) == [
        "SolarCards is for 2 to 4 players."
    ]


def test_everyone_draws_five_from_their_own_deck_and_chance_picks_who_starts():
    setup = Setup(4, (), tuple(STARTERS_V1.values()))
    deals = [referee.deal(GAME, setup, seed_from(str(run)))[0].state for run in range(30)]
    assert {state.turn.seat for state in deals} == {0, 1, 2, 3}
    for player, deck in zip(deals[0].players, setup.decks, strict=True):
        assert len(player.hand) == 5
        assert sorted(player.hand + player.deck) == sorted(deck)
