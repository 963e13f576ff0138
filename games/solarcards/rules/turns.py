"""Skips steps that offer no choice, ends a turn and begins the next."""

from msgspec.structs import replace

from games.solarcards.rules import legal_actions
from games.solarcards.rules.cards import HAND_SIZE
from games.solarcards.rules.events import EclipseEnded, Scored, TurnBegan
from games.solarcards.rules.plays import could_not_act
from games.solarcards.rules.state import ACTING_PHASES, State, Transition, Turn
from games.solarcards.rules.tableau import score
from games.solarcards.rules.zones import draw


def advance(state: State) -> Transition:
    """Skips each step in which everyone can see that there is nothing to choose."""
    phase = state.turn.phase
    if phase in ACTING_PHASES and _visibly_cannot_act(state):
        stuck = () if phase == "second-action" else (could_not_act(state),)
        state, events = advance(state.with_turn(phase="move"))
        return state, stuck + events
    if phase == "move" and not legal_actions.moves(state):
        state, ending = end_turn(state)
        # Someone still has a card, and is asked once it is in hand, so this cannot go on for ever.
        state, skipping = advance(state)
        return state, ending + skipping
    return state, ()


def end_turn(state: State) -> Transition:
    seat = state.turn.seat
    state, drawing = draw(state, HAND_SIZE - state.player.hand_size)
    state = state.with_player(seat, resting=state.turn.attacked)
    if not any(player.hand or player.deck for player in state.players):
        scored = Scored(tuple(score(player.table) for player in state.players))
        return state.with_turn(phase="over"), (*drawing, scored)
    state, beginning = _begin_turn(state, (seat + 1) % len(state.players))
    return state, drawing + beginning


def _begin_turn(state: State, seat: int) -> Transition:
    state = replace(state, turn=Turn(seat))
    if state.player.eclipsed:
        return state.with_player(seat, eclipsed=False), (TurnBegan(seat), EclipseEnded(seat))
    return state, (TurnBegan(seat),)


def _visibly_cannot_act(state: State) -> bool:
    """Whether all can see that no action is possible. Any card in hand might be a free Moon."""
    return not state.player.hand and not legal_actions.attacks(state, state.turn.anomaly)
