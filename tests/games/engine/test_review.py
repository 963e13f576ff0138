import dataclasses

import pytest
from msgspec.structs import replace

from games import earthquake, entropia, solarcards
from games.engine import referee, simulation
from games.engine.chance import seed_from
from games.engine.contract import RESIGN, Setup
from games.engine.records import RecordedMove
from games.engine.referee import Position
from games.engine.review.choices import Choice, choices_in
from games.engine.review.judge import (
    GRADES,
    LEAST_EFFORT,
    Judgement,
    _grade,
    compare,
    effort_for,
    judge,
)
from games.engine.review.summary import SeatReview, by_seat, causes, final_chance
from tests.games.earthquake import positions as suits
from tests.games.entropia import positions as planets

EFFORT = 0.2
RECORD = simulation.play_match(earthquake.GAME, Setup(3), ["normal"] * 3, seed_from("review"))


def choice_of(game, state, key, seat=0):
    return Choice(referee.sight(game, Position(state, len(state.players)), seat), (), seat, key)


def judged(game, state, key, seat=0):
    return judge(game, choice_of(game, state, key, seat), EFFORT)


def judgement(chance, loss, move=1, seat=0, grade=None):
    return Judgement(move, seat, "played", "better", chance, loss, grade)


def solarcards_with_a_star_to_summon():
    """A real deal, since the search invents whole decks."""
    game = solarcards.GAME
    setup = simulation.setup_of(simulation.Series(game, ("normal",) * 2, 1, 0), 0)
    record = simulation.play_match(game, setup, ["normal"] * 2, seed_from("a star"))
    *_, last = choices_in(game, record)
    assert last.move == len(record.moves)
    return last


def test_passing_over_a_win_is_flagged_in_earthquake():
    state = replace(suits.position("3 elf, wizard", scores=(91, 90)), plays_made=1)
    found = judged(earthquake.GAME, state, "set:wizard:1:0")
    assert found.better == "set:elf:3:0"
    assert found.grade
    assert found.chance + found.loss == pytest.approx(1)


def test_passing_over_a_win_is_flagged_in_entropia():
    state = planets.position("dust", "rogue, void", boards={0: "3 tidal"}, won=(1, 1))
    found = judged(entropia.GAME, state, "draw")
    assert found.better == "attract:dust-world"
    assert found.grade


def test_passing_over_a_win_is_flagged_in_solarcards():
    choice = solarcards_with_a_star_to_summon()
    others = [each.key for each in choice.sight.actions if each.key.startswith("summon:")]
    others.remove(choice.played)
    found = judge(solarcards.GAME, replace(choice, played=others[-1]), EFFORT)
    assert found.better == choice.played
    assert found.grade


def test_a_win_is_found_even_if_the_games_candidates_lack_it():
    search = dataclasses.replace(earthquake.GAME.expert_search, candidates=lambda _, all: all[:1])
    game = dataclasses.replace(earthquake.GAME, expert_search=search)
    state = replace(suits.position("skeleton, 3 soldier", scores=(91, 90)), plays_made=1)
    assert judged(game, state, "set:skeleton:1:0").better == "set:soldier:3:0"


def test_a_slower_way_to_win_in_the_same_turn_is_no_mistake():
    found = judged(
        earthquake.GAME, suits.position("3 elf, wizard", scores=(91, 90)), "set:wizard:1:0"
    )
    assert (found.better, found.chance, found.loss, found.grade) == ("set:wizard:1:0", 1, 0, None)


def test_a_missed_win_is_flagged_however_little_it_costs():
    state = replace(suits.position("3 elf, wizard", scores=(91, 40)), plays_made=1)
    found = judged(earthquake.GAME, state, "set:wizard:1:0")
    assert 0 < found.loss < GRADES["slip"]
    assert found.grade == "slip"


def test_a_poor_move_in_a_lost_match_is_no_mistake():
    state = replace(suits.position("3 elf, wizard", scores=(0, 98)), plays_made=1)
    assert judged(earthquake.GAME, state, "set:wizard:1:0").grade is None


def test_a_reaction_is_judged():
    boards = {0: "3 tidal", 1: "3 dust"}
    state = planets.position("hungry", "void, lava", boards=boards, won=(1, 1))
    found = judged(entropia.GAME, planets.play(state, "fuse:hungry-giant:1:dust-world"), "pass", 1)
    assert (found.better, found.chance, found.grade) == ("cancel:void-world", 0, "blunder")


def test_a_move_can_be_compared_with_a_named_one():
    state = replace(suits.position("4 elf, wizard", scores=(70, 70)), plays_made=1)
    choice = choice_of(earthquake.GAME, state, "set:elf:2:0")
    assert compare(earthquake.GAME, choice, "set:elf:4:0", EFFORT).grade
    assert compare(earthquake.GAME, replace(choice, played="set:elf:4:0"), "set:elf:2:0").loss == 0


@pytest.mark.parametrize(
    ("own", "other", "grade"),
    [
        ([0.5, 0.5], [0.51, 0.51], None),
        ([0.5, 0.5], [0.53, 0.53], "slip"),
        ([0.5, 0.5], [0.56, 0.56], "mistake"),
        ([0.5, 0.5], [0.7, 0.7], "blunder"),
        ([0.5, 0.5, 0.5], [0.9, 0.2, 0.8], None),
        ([1.0, 1.0, 0.99], [1.0, 1.0, 1.0], None),
    ],
)
def test_a_grade_needs_a_loss_beyond_the_noise(own, other, grade):
    assert _grade(own, other) == grade


def test_forced_moves_and_those_of_a_resigned_seat_are_not_choices():
    game, (first, *_) = earthquake.GAME, RECORD.moves
    resigned = replace(RECORD, moves=(RecordedMove(first.seat, RESIGN), first))
    assert [each.move for each in choices_in(game, RECORD, {1})] == [1]
    assert not list(choices_in(game, resigned))
    planetary = simulation.play_match(entropia.GAME, Setup(2), ["normal"] * 2, seed_from("review"))
    choices = list(choices_in(entropia.GAME, planetary))
    assert 0 < len(choices) < len(planetary.moves)
    assert all(len(each.sight.actions) > 1 for each in choices)


def test_a_long_match_gives_each_move_less_work():
    assert effort_for(30) == effort_for(100) == 2 * effort_for(200) == 1
    assert effort_for(10_000) == LEAST_EFFORT


def test_mistakes_are_listed_by_seat_and_the_costliest_first():
    small, large = judgement(0.5, 0.03, 1, grade="slip"), judgement(0.3, 0.2, 5, grade="blunder")
    own, other = by_seat([large, judgement(0.5, 0.01, 3), judgement(0.5, 0, 2, seat=1), small], 2)
    assert own.mistakes == [large, small]
    assert [each.move for each in own.judgements] == [1, 3, 5]
    assert (other.mistakes, other.accuracy) == ([], 100)


def test_moves_in_a_lost_match_hardly_raise_accuracy():
    blunder = judgement(0.4, 0.2)
    alone, when_lost, when_even = (
        SeatReview(0, (blunder, *later)).accuracy
        for later in ([], [judgement(0.0, 0)] * 5, [judgement(0.5, 0)] * 5)
    )
    assert 0 < alone < when_lost < 20 < 60 < when_even < 100


def test_play_and_luck_add_up_to_the_result():
    seats = by_seat([judgement(0.3, 0.1, seat=seat) for seat in (0, 0, 1)], 3)
    parts = [causes(RECORD, own, [each for each in seats if each is not own]) for own in seats]
    results = [p.even_chance + p.own_moves + p.others_moves + p.luck for p in parts]
    assert results == pytest.approx([float(place == 1) for place in RECORD.places])
    assert [p.own_moves for p in parts] == pytest.approx([-0.2, -0.1, 0])
    assert [p.others_moves for p in parts] == pytest.approx([0.05, 0.1, 0.15])
    assert sum(p.luck for p in parts) == pytest.approx(0)


def test_a_resignation_is_not_put_down_to_luck():
    resigned = replace(RECORD, ended="resigned", places=(3, 1, 1))
    assert final_chance(resigned, SeatReview(0, (judgement(0.6, 0),))) == 0.6
