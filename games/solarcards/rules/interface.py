"""The rules of SolarCards, as the nine functions of the contract."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.chance import Chance
from games.engine.contract import Decision, Places, Setup, places_by
from games.solarcards.rules import anomalies, plays
from games.solarcards.rules import legal_actions as legality
from games.solarcards.rules.actions import (
    Attack,
    Bury,
    Defend,
    Discard,
    EndTurn,
    Play,
    PlayAnomaly,
    Stand,
    Summon,
    Take,
)
from games.solarcards.rules.cards import HAND_SIZE, STAR, in_order, of_kind
from games.solarcards.rules.events import Dealt, Started
from games.solarcards.rules.sampling import sample
from games.solarcards.rules.setup import PROFESSIONAL, STARTER_DECKS_ONLY, check_setup
from games.solarcards.rules.state import ZONES, Player, State, Transition, Turn
from games.solarcards.rules.tableau import cards_on, score
from games.solarcards.rules.turns import advance, end_turn
from games.solarcards.rules.view import View, view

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
    state = State(
        players=tuple(_deal(in_order(deck), chance) for deck in setup.decks),
        turn=Turn(setup.pick_first_seat(chance)),
        professional=PROFESSIONAL in setup.options,
        starter_decks_only=STARTER_DECKS_ONLY in setup.options,
    )
    deals = (Dealt(seat, player.hand) for seat, player in enumerate(state.players))
    return state, (Started(state.turn.seat), *deals)


def decision(state: State) -> Decision:
    if state.turn.phase in ("search", "big-bang"):
        return Decision(state.decisions_made, state.waiting, "choice")
    return Decision(state.decisions_made, state.waiting, is_mid_turn=state.turn.is_under_way)


def legal_actions(state: State, seat: int) -> Sequence[Play]:
    if seat not in state.waiting:
        return []
    match state.turn.phase:
        case "action":
            hand = state.player.hand
            compulsory: Sequence[Play] = _actions(state) or [Discard(card) for card in hand]
            return [*legality.anomalies(state, hand), *compulsory]
        case "search":
            return [Take(card) for card in in_order(state.player.deck)]
        case "big-bang":
            return [Bury(zone) for zone in ZONES]
        case "after-discard":
            return _actions(state) or _moves(state)
        case "second-action":
            return _actions(state) + _moves(state)
    return _moves(state)


def apply(state: State, seat: int, action: Play, chance: Chance) -> Transition:
    if not state.turn.is_under_way:
        state = state.with_turn(is_under_way=True)
    gave_up = state.turn.phase == "after-discard" and not isinstance(action, Summon | Attack)
    stuck = (plays.could_not_act(state),) if gave_up else ()
    if len(state.waiting) == 1:
        state = replace(state, decisions_made=state.decisions_made + 1)
    state, events = _apply_action(state, seat, action, chance)
    state, following = advance(state)
    return state, stuck + events + following


def outcome(state: State) -> Places | None:
    if state.turn.phase != "over":
        return None
    tables = [player.table for player in state.players]
    return places_by([(len(of_kind(STAR, cards_on(table))), score(table)) for table in tables])


def standing_answer(view: View, actions: Sequence[Play], order: str) -> Play | None:
    """SolarCards has no reactions, so the player is always asked."""
    return None


def _deal(deck_list: tuple[str, ...], chance: Chance) -> Player:
    deck = chance.shuffled(deck_list)
    return Player(deck_list, deck=deck[HAND_SIZE:], hand=in_order(deck[:HAND_SIZE]))


def _actions(state: State) -> list[Play]:
    summons = legality.summons(state, state.player.hand)
    return [*summons, *legality.attacks(state, state.turn.anomaly)]


def _moves(state: State) -> list[Play]:
    return [*legality.moves(state), EndTurn()]


def _apply_action(state: State, seat: int, action: Play, chance: Chance) -> Transition:
    match action:
        case PlayAnomaly():
            return anomalies.play_anomaly(state, action)
        case Take(card):
            return anomalies.take(state, card, chance)
        case Bury(zone):
            return anomalies.choose_zone(state, seat, zone, chance)
        case Summon(card, sacrificed):
            return plays.summon(state, card, sacrificed)
        case Attack():
            return plays.attack(state, action)
        case Discard(card):
            return plays.discard(state, card)
        case Defend(defender, card):
            return plays.defend(state, defender, card)
        case Stand(card):
            return plays.stand(state, card)
        case EndTurn():
            return end_turn(state)
