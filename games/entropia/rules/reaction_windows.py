"""Runs a fusion's windows, and settles the fusion when the last one closes.

A window is the time after a fusion or a cancel in which the other seats may cancel it. Who is asked
depends on the sizes of the hands and never on what is in them.
"""

from msgspec.structs import replace

from games.engine.chance import Chance
from games.entropia.rules.actions import Cancel, Fuse, Pass
from games.entropia.rules.cards import CANCELS, Card
from games.entropia.rules.choices import cards_to_choose
from games.entropia.rules.effects import EFFECTS
from games.entropia.rules.events import Cancelled, Fused, FusionSaved, FusionStopped, Passed
from games.entropia.rules.state import Answer, Pending, State, Transition, prepend_events
from games.entropia.rules.turns import end_turn


def answers(hand: tuple[Card, ...]) -> list[Pass | Cancel]:
    return [Pass(), *(Cancel(card) for card in CANCELS if card in hand)]


def fuse(state: State, fusion: Fuse, chance: Chance) -> Transition:
    seat = state.turn
    pending = Pending(fusion, waiting=state.holders_after(seat))
    return prepend_events(
        (Fused(seat, fusion),), _wait(state.discard(seat, fusion.card), pending, chance)
    )


def cancel(state: State, pending: Pending, seat: int, card: Card, chance: Chance) -> Transition:
    """Closes the open window for good, and opens one for the cancel itself."""
    last = pending.cancels[-1] if pending.cancels else Answer(state.turn, pending.fusion.card)
    cancelled = Cancelled(seat, card, last.seat, last.card)
    chain = (*pending.cancels, Answer(seat, card))
    pending = Pending(pending.fusion, chain, waiting=state.holders_after(seat))
    return prepend_events((cancelled,), _wait(state.discard(seat, card), pending, chance))


def let_pass(state: State, pending: Pending, seat: int, chance: Chance) -> Transition:
    waiting = tuple([other for other in pending.waiting if other != seat])
    return prepend_events((Passed(seat),), _wait(state, replace(pending, waiting=waiting), chance))


def _wait(state: State, pending: Pending, chance: Chance) -> Transition:
    """Leaves the window open while anyone has yet to answer, and otherwise settles the fusion."""
    state = replace(state, pending=pending)
    if pending.waiting:
        return state, ()
    card = pending.fusion.card
    if not pending.stands:
        return end_turn((state, (FusionStopped(state.turn, card),)), chance)
    saved = (FusionSaved(state.turn, card),) if pending.cancels else ()
    transition = prepend_events(saved, EFFECTS[card](state, pending.fusion, chance))
    return transition if cards_to_choose(transition[0]) else end_turn(transition, chance)
