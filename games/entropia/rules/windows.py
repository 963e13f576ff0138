"""A fusion, the windows in which it can be cancelled, and what happens when the last one closes.

Who is asked depends on the sizes of the hands and never on what is in them.
"""

from msgspec.structs import replace

from games.engine.chance import Chance
from games.entropia.rules.actions import Cancel, Fuse, Pass
from games.entropia.rules.cards import CANCELS, Card
from games.entropia.rules.choices import cards_to_choose
from games.entropia.rules.effects import EFFECTS
from games.entropia.rules.events import Cancelled, Fused, FusionSaved, FusionStopped, Passed
from games.entropia.rules.state import Answer, Pending, State, Step, after
from games.entropia.rules.turns import end_turn


def answers(hand: tuple[Card, ...]) -> list[Pass | Cancel]:
    return [Pass(), *(Cancel(card) for card in CANCELS if card in hand)]


def fuse(state: State, fusion: Fuse, chance: Chance) -> Step:
    seat = state.turn
    pending = Pending(fusion, waiting=state.holders_after(seat))
    return after((Fused(seat, fusion),), _wait(state.discard(seat, fusion.card), pending, chance))


def cancel(state: State, pending: Pending, seat: int, card: Card, chance: Chance) -> Step:
    """Closes the open window for good, and opens one for the cancel itself."""
    last = pending.cancels[-1] if pending.cancels else Answer(state.turn, pending.fusion.card)
    cancelled = Cancelled(seat, card, last.seat, last.card)
    chain = (*pending.cancels, Answer(seat, card))
    pending = Pending(pending.fusion, chain, waiting=state.holders_after(seat))
    return after((cancelled,), _wait(state.discard(seat, card), pending, chance))


def let_pass(state: State, pending: Pending, seat: int, chance: Chance) -> Step:
    waiting = tuple([other for other in pending.waiting if other != seat])
    return after((Passed(seat),), _wait(state, replace(pending, waiting=waiting), chance))


def _wait(state: State, pending: Pending, chance: Chance) -> Step:
    """Leaves the window open while anyone has yet to answer, and otherwise settles the fusion."""
    state = replace(state, pending=pending)
    if pending.waiting:
        return state, ()
    card = pending.fusion.card
    if not pending.stands:
        return end_turn((state, (FusionStopped(state.turn, card),)), chance)
    saved = (FusionSaved(state.turn, card),) if pending.cancels else ()
    step = after(saved, EFFECTS[card](state, pending.fusion, chance))
    return step if cards_to_choose(step[0]) else end_turn(step, chance)
