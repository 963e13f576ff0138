from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from games.engine import encoding, records, referee, simulation
from games.engine.bots import NORMAL
from games.engine.chance import Chance, seed_from
from games.engine.contract import RESIGN, known_to, places_by
from games.engine.referee import IllegalMove
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import subject_of


def test_random_play_ends_with_a_place_for_every_seat(case):
    last = playout(case).moments[-1].position
    ending = referee.ending(case.game, last)
    assert ending.ended == "played"
    assert len(ending.places) == case.seats
    assert ending.places == places_by([(-place,) for place in ending.places])
    assert case.game.rules.decision(last.state).seats == ()


def test_any_seat_can_be_given_the_first_turn_and_the_cards_are_the_same(case):
    game, seed = case.game, seed_from(str(case))
    by_chance, dealt = referee.deal(game, case.setup, seed)
    (picked,) = referee.decision(game, by_chance).seats
    census = subject_of(game).census
    for seat in range(case.seats):
        position, events = referee.deal(game, replace(case.setup, first_seat=seat), seed)
        assert referee.decision(game, position).seats == (seat,)
        assert list(census(position.state)) == list(census(by_chance.state))
        assert ((position, events) == (by_chance, dealt)) == (seat == picked)


def test_no_card_is_made_or_lost(case):
    subject = subject_of(case.game)
    cards = Counter(subject.cards_in_play(case.setup))
    assert cards
    for moment in playout(case).moments:
        assert Counter(subject.census(moment.position.state)) == cards


def test_a_seat_has_actions_exactly_when_it_is_asked(case):
    rules = case.game.rules
    for moment in playout(case).moments:
        state = moment.position.state
        able = [seat for seat in range(case.seats) if rules.legal_actions(state, seat)]
        assert able == sorted(rules.decision(state).seats)


def test_keys_are_unique_and_none_is_reserved(case):
    for _, _, actions in choices(case, playout(case).moments):
        keys = [action.key for action in actions]
        assert len(set(keys)) == len(keys)
        assert RESIGN not in keys


def test_every_listed_action_applies_and_keeps_the_cards(case):
    census, match = subject_of(case.game).census, playout(case)
    for position, seat, actions in choices(case, match.highlights()):
        cards = Counter(census(position.state))
        for action in actions:
            after, _ = referee.play(case.game, position, match.seed, seat, action.key)
            assert after.state != position.state
            assert Counter(census(after.state)) == cards


def test_no_other_key_applies(case):
    match = playout(case)
    played = {move.action for move in match.moves}
    for position, seat, actions in choices(case, match.highlights()):
        legal = {action.key for action in actions}
        key = actions[0].key
        for wrong in (played | {"", key[:-1], f"{key}:0", f" {key}", key.upper()}) - legal:
            with pytest.raises(IllegalMove):
                referee.play(case.game, position, match.seed, seat, wrong)


def test_no_other_seat_may_move(case):
    match = playout(case)
    for position, _, actions in choices(case, match.highlights()):
        asked = referee.decision(case.game, position).seats
        for seat in set(range(-1, case.seats + 1)) - set(asked):
            with pytest.raises(IllegalMove):
                referee.play(case.game, position, match.seed, seat, actions[0].key)


def test_the_decision_number_rises_unless_other_seats_have_still_to_answer(case):
    rules = case.game.rules
    for moment, following in pairwise(playout(case).moments):
        state = moment.position.state
        before, after = rules.decision(state), rules.decision(following.position.state)
        waiting = tuple(seat for seat in before.seats if seat != moment.seat)
        first_action = rules.legal_actions(state, moment.seat)[0]
        declined = before.kind == "reaction" and moment.action == first_action
        if waiting and (declined or after.number == before.number):
            assert (after.number, after.seats, after.kind) == (before.number, waiting, before.kind)
        else:
            assert after.number > before.number


def test_positions_and_events_survive_encoding(case):
    game = case.game
    for position, events, _, _ in playout(case).moments:
        assert encoding.decode_position(game, encoding.encode(position)) == position
        for told in {events, *(known_to(viewer, events) for viewer in case.viewers)}:
            assert encoding.decode_events(game, encoding.encode(told)) == told


def test_sights_survive_encoding(case):
    for moment in playout(case).highlights():
        for viewer in case.viewers:
            sight = referee.sight(case.game, moment.position, viewer)
            assert encoding.decode_sight(case.game, encoding.encode(sight)) == sight


def test_a_replay_is_identical(case):
    match = playout(case)
    replayed = records.replay(case.game, case.setup, match.seed, match.moves)
    assert list(replayed) == [(moment.position, moment.events) for moment in match.moments]


def test_a_sample_gives_the_same_view_and_actions_and_keeps_the_cards(case):
    rules, subject, match = case.game.rules, subject_of(case.game), playout(case)
    chance = Chance(seed_from("samples"))
    for moment in match.highlights():
        state = moment.position.state
        for seat in range(case.seats):
            view = rules.view(state, seat)
            sample = rules.sample(view, match.known_events(seat, moment), chance)
            assert rules.view(sample, seat) == view
            assert rules.decision(sample) == rules.decision(state)
            assert rules.legal_actions(sample, seat) == rules.legal_actions(state, seat)
            assert stock(case, subject.census(sample)) == stock(case, subject.census(state))


def test_a_standing_order_answers_with_a_legal_action_or_not_at_all(case):
    rules = case.game.rules
    for position, seat, actions in choices(case, playout(case).moments):
        if rules.decision(position.state).kind == "reaction":
            view = rules.view(position.state, seat)
            for order in case.game.standing_orders:
                assert rules.standing_answer(view, actions, order.key) in (None, *actions)


def test_the_normal_bot_plays_a_match_to_its_end(case):
    bots = [NORMAL] * case.seats
    record = simulation.play_match(case.game, case.setup, bots, seed_from(str(case)))
    assert record.ended == "played"
    records.verify(case.game, records.from_json(records.to_json(record)))


def test_the_game_can_be_simulated_at_every_seat_count(game):
    for seats in range(game.min_seats, game.max_seats + 1):
        series = simulation.Series(game, (NORMAL,) * seats, matches=1, seed=0)
        assert simulation.problems(series) == []


def test_a_turn_that_passes_to_another_seat_is_not_mid_turn(case):
    moments = playout(case).moments[:-1]
    decisions = [referee.decision(case.game, moment.position) for moment in moments]
    turns = [decision for decision in decisions if decision.kind == "turn"]
    assert not turns[0].is_mid_turn
    assert not any(now.is_mid_turn for was, now in pairwise(turns) if now.seats != was.seats)


def choices(case, moments):
    """Each position with a seat that may act there, and that seat's legal actions."""
    for moment in moments:
        for seat in referee.decision(case.game, moment.position).seats:
            yield moment.position, seat, case.game.rules.legal_actions(moment.position.state, seat)


def stock(case, cards):
    """What a sample must keep. Of decks that players bring, it can know only the size."""
    return len(list(cards)) if case.setup.decks else Counter(cards)
