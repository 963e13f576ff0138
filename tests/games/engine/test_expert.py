"""`expert`'s race between candidates, and the work that hides how soon it ended."""

import cProfile
import dataclasses
import pstats

import pytest

from games import earthquake, entropia, solarcards
from games.engine import bots, referee
from games.engine.chance import Chance
from games.engine.referee import Position
from games.engine.search import Searcher
from games.solarcards.rules.cards import MOON, PLANET, STAR, of_kind, without
from tests.games.earthquake.positions import position as sets
from tests.games.engine.test_search import SEED, sight_of, spied_on
from tests.games.entropia import positions as planets
from tests.games.solarcards.positions import position as bodies


def window(hand):
    state = planets.position("rogue, dust", hand, boards={1: "lava"})
    return planets.play(state, "fuse:rogue-giant:1:lava-world")


def solar_table(kind):
    """Seat 0 can pay for a Star, and holds one card of this kind."""
    deck = solarcards.GAME.decks.starters()[0].cards
    table, card, moon = of_kind(PLANET, deck)[:3], of_kind(kind, deck)[0], of_kind(MOON, deck)[1]
    own = ([card], table, without(deck, card, *table))
    other = ([moon], table[:1], without(deck, moon, table[0]))
    return bodies(*(" | ".join(map(" ".join, zones)) for zones in (own, other)))


# For each, positions that look much the same to the other seats. The first has a real choice.
LOOKALIKES = {
    "reaction": (entropia.GAME, [window("void, dust"), window("storm, dust")]),
    "sets": (
        earthquake.GAME,
        [
            sets(hand, "7 skeleton", scores=(80, 60))
            for hand in (
                "2 elf, 2 wizard, goblin, soldier, clone",
                "time-warp, opportunity, elf, wizard, goblin, soldier, clone",
                "7 elf",
            )
        ],
    ),
    "forced set": (earthquake.GAME, [sets("elf, wizard"), sets("earthquake, clone")]),
    "planets": (
        entropia.GAME,
        [planets.position(hand, "2 dust", boards={1: "lava"}) for hand in ("ringed", "void")],
    ),
    "fourth planet": (
        entropia.GAME,
        [planets.position("ringed", "2 dust", boards={0: f"{count} lava"}) for count in (2, 3)],
    ),
    "star": (solarcards.GAME, [solar_table(MOON), solar_table(STAR)]),
}


def with_budget(game, share):
    search = game.expert_search
    smaller = dataclasses.replace(search, budget=int(search.budget * share))
    return dataclasses.replace(game, expert_search=smaller)


def movers_sight(game, state):
    seat = game.rules.decision(state).seats[0]
    return referee.sight(game, Position(state, len(state.players)), seat)


def work_on(game, state, **watched):
    """The move, the deals that it took, and the function calls: a count that no load can change."""
    game, sampled = spied_on(with_budget(game, 0.1), "sample")
    asked = (game, bots.EXPERT, movers_sight(game, state), (), Chance(SEED))
    with cProfile.Profile() as profile:
        key = bots.choose(*asked, **watched)
    return key, len(sampled), pstats.Stats(profile).total_calls


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_forced_pass_a_forced_move_and_a_sure_win_take_the_work_of_a_real_choice(name):
    game, states = LOOKALIKES[name]
    work_on(game, states[0])  # The first use reads the network.
    (_, deals, calls), *others = (work_on(game, state) for state in states)
    for _, other_deals, other_calls in others:
        assert other_deals == deals
        assert other_calls == pytest.approx(calls, rel=0.25)


@pytest.mark.parametrize("name", LOOKALIKES)
def test_with_nobody_watching_it_makes_the_same_move_and_stops_once_it_is_sure(name):
    game, (_, *plain) = LOOKALIKES[name]
    key, deals, _ = work_on(game, plain[-1])
    quick_key, quick_deals, _ = work_on(game, plain[-1], is_watched=False)
    assert quick_key == key
    assert quick_deals < deals


def race(*results):
    """Races candidates with these results, deal by deal. Gives the winner, and each one's deals."""
    sight, met = sight_of(sets("elf, wizard, goblin")), [0] * len(results)

    def play_out(rules, state, seat, action, chance):
        place = sight.actions.index(action)
        met[place] += 1
        return results[place][(met[place] - 1) % len(results[place])], 1

    game = earthquake.GAME
    search = dataclasses.replace(game.search, play_out=play_out, surprise=lambda view: 0.1)
    best = Searcher(game.rules, search, 0, sight.view, (), SEED).best_of(sight.actions[: len(met)])
    return sight.actions.index(best), met


def test_a_poor_candidate_leaves_a_race_early_and_close_ones_go_on():
    winner, (poor, close, best) = race([0.1], [0.4, 0.58], [0.6, 0.42])
    assert winner == 2
    assert poor * 10 < close == best


def test_a_race_goes_on_long_enough_to_meet_a_rare_loss():
    assert race([0.51] * 7 + [0.0], [0.5])[0] == 1
