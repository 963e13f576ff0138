from itertools import permutations, product

import pytest

from cardgames.ratings.skill import INITIAL_RATING, INITIAL_SIGMA, Skill, after_match
from games.engine.contract import places_by


def gains(places, skills=None):
    skills = skills or [Skill()] * len(places)
    after = after_match(skills, places)
    return [new.mu - old.mu for old, new in zip(skills, after, strict=True)]


def test_a_first_win_is_worth_what_the_docs_say():
    assert [round(gain) for gain in gains([1, 2])] == [38, -38]
    assert [round(gain) for gain in gains([1, 2, 3, 4])] == [113, 38, -38, -113]


@pytest.mark.parametrize("seats", range(2, 9))
def test_among_equals_a_better_place_gains_more_and_a_tie_gains_alike(seats):
    every_way_to_tie = product((0, 1), repeat=seats - 1)
    for drops in every_way_to_tie:
        places = places_by([(-sum(drops[:seat]),) for seat in range(seats)])
        gained = gains(places)
        assert places_by([(round(gain, 6),) for gain in gained]) == places
        assert sum(gained) == pytest.approx(0, abs=1e-6)


def test_the_order_of_the_seats_does_not_matter():
    players = [(Skill(1700, 60), 2), (Skill(1400, 150), 1), (Skill(1500, 90), 2), (Skill(), 4)]
    expected = dict(zip(players, gains([2, 1, 2, 4], [s for s, _ in players]), strict=True))
    for order in permutations(players):
        skills, places = zip(*order, strict=True)
        assert gains(places, skills) == pytest.approx([expected[player] for player in order])


def test_a_tie_lifts_the_weaker_and_lowers_the_stronger():
    strong, weak = gains([1, 1], [Skill(1700), Skill(1300)])
    assert strong < 0 < weak


def test_beating_a_stronger_player_is_worth_more():
    assert gains([1, 2], [Skill(), Skill(1800)])[0] > gains([1, 2], [Skill(), Skill(1200)])[0]


def test_a_rating_settles_as_matches_are_played():
    skills = [Skill(), Skill()]
    for number in range(200):
        skills = after_match(skills, [1 + number % 2, 2 - number % 2])
    assert skills[0].sigma < INITIAL_SIGMA / 2
    assert abs(skills[0].mu - INITIAL_RATING) < gains([1, 2], skills)[0] < 13
