"""The rules of Earthquake, as the nine functions of the contract."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from games.earthquake.rules.actions import EndTurn, Play, PlaySet, PlaySpecial
from games.earthquake.rules.cards import CLONE, HAND_SIZE, SPECIALS, SUITS, CardSet, Suit, in_order
from games.earthquake.rules.events import Dealt, Started, TurnEnded, Won
from games.earthquake.rules.plays import play_set, play_special
from games.earthquake.rules.sampling import sample
from games.earthquake.rules.setup import check_setup, deck_for, target_for
from games.earthquake.rules.state import Player, State
from games.earthquake.rules.turns import Transition, advance, end_turn
from games.earthquake.rules.view import View, view
from games.engine.chance import Chance
from games.engine.contract import Decision, Event, Places, Setup, places_by

__all__ = [
    "apply",
    "check_setup",
    "decision",
    "legal_actions",
    "outcome",
    "sample",
    "standing_answer",
    "start",
    "view",
]


def start(setup: Setup, chance: Chance) -> Transition:
    deck = chance.shuffled(deck_for(setup.seats))
    dealt = setup.seats * HAND_SIZE
    hands = [in_order(deck[top : top + HAND_SIZE]) for top in range(0, dealt, HAND_SIZE)]
    state = State(
        players=tuple(Player(hand) for hand in hands),
        draw_pile=deck[dealt:],
        discard_pile=(),
        target=target_for(setup),
        turn=setup.pick_first_seat(chance),
    )
    deals = (Dealt(seat, hand) for seat, hand in enumerate(hands))
    return state, (Started(state.turn, state.target), *deals)


def decision(state: State) -> Decision:
    seats = () if state.is_won else (state.turn,)
    return Decision(state.moves_made, seats, is_mid_turn=state.plays_made > 0)


def legal_actions(state: State, seat: int) -> list[Play]:
    if seat != state.turn or state.is_won:
        return []
    hand = state.player.hand
    clones = hand.count(CLONE)
    actions: list[Play] = []
    for suit in SUITS:
        actions += _sets_from(suit, hand.count(suit), clones)
    actions += [PlaySpecial(card) for card in SPECIALS if card in hand]
    if state.warped:
        actions.append(EndTurn())
    return actions


def apply(state: State, seat: int, action: Play, chance: Chance) -> Transition:
    state = replace(state, moves_made=state.moves_made + 1)
    match action:
        case PlaySet(played):
            return _after_play(*play_set(state, played), chance)
        case PlaySpecial(card):
            return _after_play(*play_special(state, card, chance), chance)
        case EndTurn():
            state, events = end_turn(state, chance)
            return state, (TurnEnded(seat), *events)


def outcome(state: State) -> Places | None:
    return places_by([(player.score,) for player in state.players]) if state.is_won else None


def standing_answer(view: View, actions: Sequence[Play], order: str) -> Play | None:
    """Earthquake has no reactions, so the player is always asked."""
    return None


@cache
def _sets_from(suit: Suit, held: int, clones_held: int) -> tuple[PlaySet, ...]:
    return tuple(
        PlaySet(CardSet(suit, real, clones))
        for real in range(1, held + 1)
        for clones in range(clones_held + 1)
    )


def _after_play(state: State, events: tuple[Event, ...], chance: Chance) -> Transition:
    state = replace(state, plays_made=state.plays_made + 1)
    if state.is_won:
        return state, (*events, Won(state.turn, state.player.score))
    state, following = advance(state, chance)
    return state, events + following
