"""The rules of Entropia, as the nine functions of the contract."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.chance import Chance
from games.engine.contract import Decision, Places, Setup, places_by
from games.entropia.rules import choices, reaction_windows
from games.entropia.rules.actions import (
    Annihilate,
    Attract,
    Cancel,
    Discard,
    Draw,
    Fuse,
    Pass,
    Play,
    Take,
)
from games.entropia.rules.events import TurnPassed
from games.entropia.rules.legal_actions import turn_actions
from games.entropia.rules.piles import draw
from games.entropia.rules.sampling import sample
from games.entropia.rules.setup import check_setup, rounds_to_win
from games.entropia.rules.standing_orders import standing_answer
from games.entropia.rules.state import Pending, Player, State, Transition
from games.entropia.rules.turns import annihilate, attract, deal, end_turn
from games.entropia.rules.view import view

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
    empty_table = State(
        players=(Player(),) * setup.seats,
        deck=(),
        discard_pile=(),
        rounds_to_win=rounds_to_win(setup),
        turn=setup.pick_first_seat(chance),
    )
    return deal(empty_table, chance)


def decision(state: State) -> Decision:
    number, pending = state.decisions_made, state.pending
    if pending is None:
        return Decision(number, () if state.is_won else (state.turn,))
    if pending.waiting:
        return Decision(number, pending.waiting, "reaction")
    return Decision(number, (state.turn,), "choice")


def legal_actions(state: State, seat: int) -> Sequence[Play]:
    pending = state.pending
    if pending is not None and pending.waiting:
        return reaction_windows.answers(state.players[seat].hand) if seat in pending.waiting else []
    if seat != state.turn or state.is_won:
        return []
    return turn_actions(state) if pending is None else choices.choice_actions(state, pending.fusion)


def apply(state: State, seat: int, action: Play, chance: Chance) -> Transition:
    pending = state.pending
    leaves_window_open = isinstance(action, Pass) and pending and len(pending.waiting) > 1
    if not leaves_window_open:
        state = replace(state, decisions_made=state.decisions_made + 1)
    if pending is None:
        return _take_turn(state, action, chance)
    return _continue_fusion(state, pending, seat, action, chance)


def outcome(state: State) -> Places | None:
    return places_by([(each.rounds_won,) for each in state.players]) if state.is_won else None


def _take_turn(state: State, action: Play, chance: Chance) -> Transition:
    match action:
        case Draw():
            return end_turn(draw(state, 1, chance), chance)
        case Attract():
            return end_turn(attract(state, action, chance), chance)
        case Fuse():
            return reaction_windows.fuse(state, action, chance)
        case Annihilate():
            return end_turn(annihilate(state, action), chance)
        case Pass():
            return end_turn((state, (TurnPassed(state.turn),)), chance)
    raise ValueError(f"{action.key} needs a pending fusion.")


def _continue_fusion(
    state: State, pending: Pending, seat: int, action: Play, chance: Chance
) -> Transition:
    match action:
        case Pass():
            return reaction_windows.let_pass(state, pending, seat, chance)
        case Cancel(card):
            return reaction_windows.cancel(state, pending, seat, card, chance)
        case Take(card):
            return end_turn(choices.take(state, pending.fusion, card, chance), chance)
        case Discard(card):
            return end_turn(choices.discard(state, card), chance)
    raise ValueError(f"{action.key} must wait for the pending fusion.")
