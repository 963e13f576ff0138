"""Drawing from the deck and the discard pile, and discarding at random."""

from msgspec.structs import replace

from games.engine.chance import Chance
from games.entropia.rules.cards import in_order
from games.entropia.rules.events import Drew, ForcedDiscard, Reshuffled, TookFromDiscards
from games.entropia.rules.state import State, Transition, prepend_events


def can_draw(state: State) -> bool:
    return bool(state.deck or state.discard_pile)


def draw(state: State, count: int, chance: Chance) -> Transition:
    """The player whose turn it is draws `count` cards, or as many as there are."""
    missing = count - len(state.deck)
    state, events = _draw_from_deck(state, count)
    if missing <= 0 or not state.discard_pile:
        return state, events
    reshuffled = Reshuffled(in_order(state.discard_pile))
    state = replace(state, deck=chance.shuffled(state.discard_pile), discard_pile=())
    return prepend_events((*events, reshuffled), _draw_from_deck(state, missing))


def draw_from_discards(state: State) -> Transition:
    card = state.discard_pile[-1]
    state = replace(state, discard_pile=state.discard_pile[:-1]).add_to_hand(state.turn, card)
    return state, (TookFromDiscards(state.turn, card),)


def discard_at_random(state: State, target: int, count: int, chance: Chance) -> Transition:
    """The target discards `count` cards, or as many as they hold, in the order picked."""
    hand = list(state.players[target].hand)
    cards = tuple(hand.pop(chance.below(len(hand))) for _ in range(min(count, len(hand))))
    return state.discard(target, *cards), (ForcedDiscard(state.turn, target, cards),)


def _draw_from_deck(state: State, count: int) -> Transition:
    cards = in_order(state.deck[:count])
    if not cards:
        return state, ()
    state = replace(state, deck=state.deck[count:]).add_to_hand(state.turn, *cards)
    return state, (Drew(state.turn, len(cards), cards),)
