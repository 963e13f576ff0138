import dataclasses
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

from msgspec.structs import replace

from games.earthquake import GAME
from games.earthquake.rules import interface
from games.earthquake.rules.events import Dealt, Drew
from games.engine.decks import Starter
from games.engine.simulation import Result, Series, Tally, play_series

SERIES = Series(GAME, ("normal", "random", "random"), matches=4, seed=1)


def test_the_same_seed_gives_the_same_matches_and_another_does_not():
    results = list(play_series(SERIES))
    assert results == list(play_series(SERIES))
    others = play_series(replace(SERIES, seed=2))
    assert len({result.record.seed for result in (*results, *others)}) == 8


def test_the_bots_move_round_the_seats():
    seatings = [result.seating for result in play_series(SERIES)]
    assert seatings == [(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 1, 2)]


def test_a_paired_series_plays_each_deal_once_for_each_seating():
    seeds = [result.record.seed for result in play_series(replace(SERIES, is_paired=True))]
    assert seeds[0] == seeds[1] == seeds[2] != seeds[3]


def test_a_bot_plays_the_seat_it_is_given_and_knows_only_that_seats_cards():
    seats, told = [], set()

    def spy(view, actions, known_events, chance):
        seats.append(view.seat)
        secrets = [each for each in known_events if isinstance(each, Dealt | Drew) and each.cards]
        told.update((view.seat, event.seat) for event in secrets)
        return actions[0]

    game = dataclasses.replace(GAME, bots={"spy": spy})
    for result in play_series(Series(game, ("spy", "random", "random"), matches=3, seed=1)):
        assert set(seats) == {result.seating.index(0)}
        seats.clear()
    assert told == {(0, 0), (1, 1), (2, 2)}


def test_every_bot_plays_each_starter_deck_against_each_other_from_each_seat():
    any_decks = SimpleNamespace(**vars(interface) | {"check_setup": lambda setup: []})
    decks = SimpleNamespace(starters=lambda: [Starter(card, (card,)) for card in "abc"])
    game = dataclasses.replace(GAME, rules=any_decks, decks=decks)
    results = list(play_series(Series(game, ("random", "random"), matches=18, seed=1)))
    brought = [(result.seating, result.record.setup.decks) for result in results]
    assert set(brought) == set(product([(0, 1), (1, 0)], product(product("abc"), repeat=2)))
    assert brought[0][1] == brought[1][1]


def test_a_win_goes_to_the_bot_in_the_seat_a_tie_is_shared_and_no_winner_gives_none():
    record, tally = next(play_series(SERIES)).record, Tally(bots=3)
    for places in [(1, 2, 3), (1, 1, 3), None]:
        tally.add(Result(replace(record, places=places), seating=(2, 0, 1)))
    assert tally.wins == [Fraction(1, 2), 0, Fraction(3, 2)]
    assert (tally.matches, tally.mean_moves) == (3, len(record.moves))
