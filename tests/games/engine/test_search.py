import dataclasses
from collections import defaultdict

import pytest

from games import earthquake, entropia
from games.engine import bots, referee
from games.engine.chance import Chance, seed_from
from games.engine.game import override
from games.engine.referee import Position
from games.engine.search import Searcher, share_of_win
from tests.games.earthquake.positions import position
from tests.games.entropia import positions as planets

SEED = seed_from("search")


def sight_of(state, seat=0):
    return referee.sight(earthquake.GAME, Position(state, len(state.players)), seat)


def spied_on(game, name):
    """The game, and a list of the arguments of each call to one of its rules."""
    calls = []

    def spy(*arguments):
        calls.append(arguments)
        return getattr(game.rules, name)(*arguments)

    rules = override(game.rules, **{name: spy})
    return dataclasses.replace(game, rules=rules), calls


def searcher(game, sight):
    return Searcher(game.rules, game.search, sight.seat, sight.view, (), SEED)


def test_it_finds_a_win_that_is_last_among_the_candidates():
    sight = sight_of(position("elf, wizard, 3 goblin", scores=(91, 99)))
    thinking = searcher(earthquake.GAME, sight)
    thinking.search = dataclasses.replace(thinking.search, policy=lambda *_: sight.actions[0])
    assert thinking.best_of(sight.actions[1:]).key == "set:goblin:3:0"


def test_candidates_meet_the_same_deals_and_the_better_ones_meet_more():
    game, applied = spied_on(earthquake.GAME, "apply")
    sight = sight_of(position("4 elf, wizard, goblin, soldier"))
    best = searcher(game, sight).best_of(sight.actions)
    deals = defaultdict(list)
    for state, _, action, _ in applied:
        if state.moves_made == sight.view.moves_made:
            deals[action].append(state)
    assert set(deals) == set(sight.actions)
    assert all(met == deals[best][: len(met)] for met in deals.values())
    assert len(set(deals[best])) > 3 * min(map(len, deals.values()))


@pytest.mark.parametrize("candidates", [1, 2, 7])
def test_the_work_is_the_same_however_few_the_candidates(candidates):
    sight = sight_of(position("4 elf, wizard, goblin, soldier"))
    thinking = searcher(earthquake.GAME, sight)
    thinking.best_of(sight.actions[:candidates])
    assert thinking.work == pytest.approx(earthquake.GAME.search.budget, rel=0.02)


def test_a_forced_move_is_searched_like_any_other_unless_nobody_is_watching():
    game, sampled = spied_on(earthquake.GAME, "sample")
    sight = sight_of(position("earthquake, clone"))
    assert len(sight.actions) == 1
    bots.choose(game, bots.HARD, sight, (), Chance(SEED), is_watched=False)
    assert not sampled
    bots.choose(game, bots.HARD, sight, (), Chance(SEED))
    assert sampled


@pytest.mark.parametrize(("hand", "answer"), [("void", "cancel:void-world"), ("dust", "pass")])
def test_a_window_is_answered_with_no_search_whatever_the_hand(hand, answer):
    game, sampled = spied_on(entropia.GAME, "sample")
    state = planets.position("rogue, dust", hand, boards={1: "lava"})
    sight = planets.sight(planets.play(state, "fuse:rogue-giant:1:lava-world"), 1)
    assert bots.choose(game, bots.HARD, sight, (), Chance(SEED)) == answer
    assert not sampled


def test_the_chance_of_winning_follows_the_position_even_with_one_action():
    def chance(hand, scores):
        sight = sight_of(position(hand, scores=scores))
        return bots.advise(earthquake.GAME, sight, (), Chance(SEED)).chance_of_winning

    assert chance("3 elf", (95, 99)) == 1
    assert chance("elf", (70, 10)) > 0.9
    assert chance("elf", (10, 70)) < 0.1


def test_a_seat_with_no_move_gets_no_advice():
    with pytest.raises(ValueError, match="no move to make"):
        bots.advise(earthquake.GAME, sight_of(position("elf"), seat=1), (), Chance(SEED))


def test_seats_that_tie_for_first_share_the_win():
    assert [share_of_win((1, 3, 1), seat) for seat in range(3)] == [0.5, 0, 0.5]
