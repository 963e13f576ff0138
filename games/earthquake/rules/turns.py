"""Draws cards, ends a turn and begins the next."""

from msgspec.structs import replace

from games.earthquake.rules.cards import CLONE, HAND_SIZE, PLAYS_PER_TURN, cards_in, in_order
from games.earthquake.rules.events import Drew, RanOut, Reshuffled, SetsCleared
from games.earthquake.rules.state import State
from games.engine.chance import Chance
from games.engine.contract import Event

Transition = tuple[State, tuple[Event, ...]]


def advance(state: State, chance: Chance) -> Transition:
    """Ends the turn if it has no play left. Otherwise the player is asked again."""
    if state.plays_made >= PLAYS_PER_TURN and not state.warped:
        return end_turn(state, chance)
    if _has_run_out(state):
        ran_out = RanOut(state.turn, clones=len(state.player.hand))
        state, events = end_turn(state, chance)
        return state, (ran_out, *events)
    return state, ()


def end_turn(state: State, chance: Chance) -> Transition:
    """Fills the player's hand, and moves on to the next seat that has a play to make."""
    state, drawing = draw(state, HAND_SIZE - len(state.player.hand), chance)
    state, clearing = _begin_turn(state, (state.turn + 1) % len(state.players))
    # A seat that cannot play still clears its sets and draws, so this never goes round for ever.
    state, skipping = advance(state, chance)
    return state, drawing + clearing + skipping


def draw(state: State, count: int, chance: Chance) -> Transition:
    """Draws what there is, up to `count`, reshuffling only when a card must be drawn."""
    missing = count - len(state.draw_pile)
    state, before = _take_from_top(state, count)
    if missing <= 0 or not state.discard_pile:
        return state, before
    reshuffled = Reshuffled(in_order(state.discard_pile))
    state = replace(state, draw_pile=chance.shuffled(state.discard_pile), discard_pile=())
    state, after = _take_from_top(state, missing)
    return state, (*before, reshuffled, *after)


def _take_from_top(state: State, count: int) -> Transition:
    if count <= 0 or not state.draw_pile:
        return state, ()
    cards = in_order(state.draw_pile[:count])
    state = state.with_player(replace(state.player, hand=in_order(state.player.hand + cards)))
    return replace(state, draw_pile=state.draw_pile[count:]), (Drew(state.turn, len(cards), cards),)


def _begin_turn(state: State, seat: int) -> Transition:
    state = replace(state, turn=seat, plays_made=0, warped=False)
    if not (sets := state.player.sets):
        return state, ()
    state = state.with_player(replace(state.player, sets=()))
    discard_pile = state.discard_pile + cards_in(sets)
    return replace(state, discard_pile=discard_pile), (SetsCleared(seat, sets),)


def _has_run_out(state: State) -> bool:
    hand = state.player.hand
    # After a Time Warp the player ends the turn, so that a held Clone does not show.
    return not hand if state.warped else hand.count(CLONE) == len(hand)
