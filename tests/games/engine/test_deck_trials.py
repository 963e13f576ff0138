from collections import Counter
from types import SimpleNamespace

import pytest

from games import registry
from games.engine import deck_trials
from games.engine.intervals import wilson_interval

GAME = registry.get("solarcards")
STARTERS = [starter.cards for starter in GAME.decks.starters()]
TRIED = ("the", "tried", "deck")


@pytest.fixture
def matches(monkeypatch):
    """The setups and seeds of the matches asked for. `places` decides each in place of the bots."""
    asked = SimpleNamespace(setups=[], seeds=[], places=lambda setup: (1, 2))

    def play(_game, setup, bots, seed):
        assert bots == ("normal", "normal")
        asked.setups.append(setup)
        asked.seeds.append(seed)
        return SimpleNamespace(moves=(), places=asked.places(setup))

    monkeypatch.setattr(deck_trials, "play_match", play)
    return asked


def test_a_round_shares_the_seats_and_the_first_turn_evenly_against_each_starter(matches):
    deck_trials.play_round(GAME, TRIED, 0)
    assert Counter((setup.decks, setup.first_seat) for setup in matches.setups) == {
        (decks, first_seat): 1
        for starter in STARTERS
        for decks in ((TRIED, starter), (starter, TRIED))
        for first_seat in (0, 1)
    }


def test_wins_are_counted_for_the_deck_in_either_seat(matches):
    def places(setup):
        (other,) = set(setup.decks) - {TRIED}
        own_first = [(1, 2), (2, 1), (1, 1), None][STARTERS.index(other)]
        return own_first if setup.decks[0] == TRIED or not own_first else own_first[::-1]

    matches.places = places
    assert deck_trials.play_round(GAME, TRIED, 0) == [4, 0, 2, 0]


def test_each_match_of_a_trial_has_its_own_seed_and_every_deck_has_the_same_ones(matches):
    for cards, number in [(TRIED, 0), (TRIED, 1), (("another",), 1)]:
        deck_trials.play_round(GAME, cards, number)
    assert len(set(matches.seeds[:32])) == 32
    assert matches.seeds[32:] == matches.seeds[16:32]


@pytest.mark.parametrize(
    ("share", "count", "interval"),
    [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))],
)
def test_wilsons_interval(share, count, interval):
    assert wilson_interval(share, count) == pytest.approx(interval, abs=1e-4)
