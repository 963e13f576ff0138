"""The searches for leaks must be able to fail, so each is shown a game with a leak put in."""

import dataclasses

from msgspec.structs import replace

from games.earthquake import GAME
from games.earthquake.rules import interface
from games.earthquake.rules.events import Dealt, Drew, Reshuffled
from games.engine.game import override
from tests.games.earthquake import subject
from tests.games.suite import leaks
from tests.games.suite.subjects import Case


def variant(**functions):
    changed = override(interface, **functions)
    return Case(dataclasses.replace(GAME, rules=changed), seats=2, options=("long-game",))


def showing(secret):
    """A variant whose view carries a secret among the discards."""

    def view(state, seat):
        return replace(interface.view(state, seat), discard_pile=state.discard_pile + secret(state))

    return variant(view=view)


def test_a_view_that_shows_a_hand_is_caught():
    case = showing(lambda state: state.players[1].hand)
    assert any(leaks.in_rearranged_sights(case))
    assert any(leaks.in_masked_sights(case))


def test_a_view_that_shows_the_top_of_the_draw_pile_is_caught():
    assert any(leaks.in_rearranged_sights(showing(lambda state: state.draw_pile[:1])))


def test_a_view_that_lists_hidden_cards_in_order_is_caught_only_by_masking():
    def everything_unplayed(state):
        hands = (card for player in state.players for card in player.hand)
        return tuple(sorted((*hands, *state.draw_pile)))

    case = showing(everything_unplayed)
    assert not any(leaks.in_rearranged_sights(case))
    assert any(leaks.in_masked_sights(case))


def test_actions_that_depend_on_a_hidden_card_are_caught():
    def legal_actions(state, seat):
        actions = interface.legal_actions(state, seat)
        return actions[::-1] if state.draw_pile[:1] == ("wizard",) else actions

    assert any(leaks.in_rearranged_sights(variant(legal_actions=legal_actions)))


def test_a_decision_that_depends_on_a_hidden_card_is_caught():
    def decision(state):
        kind = "choice" if "clone" in state.player.hand else "turn"
        return replace(interface.decision(state), kind=kind)

    assert any(leaks.in_rearranged_sights(variant(decision=decision)))


def test_an_event_that_tells_everyone_the_drawn_cards_is_caught(monkeypatch):
    monkeypatch.setattr(Drew, "seen_by", lambda event, seat: event)
    assert any(leaks.in_events_of_moves(variant()))


def test_an_event_that_tells_the_order_of_a_shuffle_is_caught():
    def apply(*arguments):
        state, events = interface.apply(*arguments)
        order = Reshuffled(state.draw_pile)
        return state, [order if isinstance(event, Reshuffled) else event for event in events]

    assert any(leaks.in_events_of_moves(variant(apply=apply)))


def test_a_choice_that_should_be_secret_and_shows_is_caught(monkeypatch):
    monkeypatch.setattr(subject, "chooses_in_secret", lambda state, seat, viewer: True)
    assert any(leaks.in_secret_choices(variant()))


def test_a_deal_that_tells_everyone_the_hands_is_caught(monkeypatch):
    monkeypatch.setattr(Dealt, "seen_by", lambda event, seat: event)
    assert any(leaks.in_events_of_the_deal(variant()))
