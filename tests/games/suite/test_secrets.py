from collections import Counter

from games.engine import encoding
from tests.games.suite import leaks
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import MASK, subject_of
from tests.games.suite.twins import twins


def test_rearranging_unseen_cards_changes_no_view_action_or_decision(case):
    assert list(leaks.in_rearranged_sights(case)) == []


def test_no_hidden_card_is_in_a_sight(case):
    assert list(leaks.in_masked_sights(case)) == []


def test_the_events_of_a_move_tell_no_more_than_the_view(case):
    assert list(leaks.in_events_of_moves(case)) == []


def test_nobody_can_tell_what_was_chosen_in_secret(case):
    assert list(leaks.in_secret_choices(case)) == []


def test_the_events_of_the_deal_tell_no_more_than_the_view(case):
    assert list(leaks.in_events_of_the_deal(case)) == []


def test_twins_hold_the_same_cards_and_mostly_differ(case):
    census, pairs = subject_of(case.game).census, list(twins(case))
    for pair in pairs:
        assert Counter(census(pair.twin.state)) == Counter(census(pair.position.state))
    assert sum(pair.twin != pair.position for pair in pairs) > len(pairs) / 2


def test_most_cards_are_masked_at_the_deal(case):
    subject, deal = subject_of(case.game), playout(case).moments[0].position
    cards = len(list(subject.cards_in_play(case.setup)))
    for viewer in case.viewers:
        assert encoding.encode(subject.masked(deal.state, viewer)).count(MASK) > cards / 2
