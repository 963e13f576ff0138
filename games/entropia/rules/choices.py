"""Lists and applies the choice of a card that some fusions give, once nobody can cancel them."""

from msgspec.structs import replace

from games.engine.chance import Chance
from games.entropia.rules.actions import Discard, Fuse, Take
from games.entropia.rules.cards import (
    EMBER_WORLD,
    GLASS_WORLD,
    OCEAN_WORLD,
    RINGED_GIANT,
    Card,
    in_order,
    kinds,
    without,
)
from games.entropia.rules.events import Discarded, TookFromDeck, TookFromDiscards, TookFromHand
from games.entropia.rules.state import State, Transition


def cards_to_choose(state: State) -> tuple[Card, ...]:
    """What the player whose turn it is must choose among, sorted. Empty if there is no choice."""
    pending = state.pending
    if pending is None or pending.waiting:
        return ()
    fusion = pending.fusion
    if fusion.card == OCEAN_WORLD:
        return state.player.hand
    if fusion.card == GLASS_WORLD and fusion.target is not None:
        return state.players[fusion.target].hand
    if fusion.card == RINGED_GIANT:
        return in_order(state.deck)
    if fusion.card == EMBER_WORLD:
        # On top of the older cards lie the Ember World itself and any cancels that followed it.
        return in_order(state.discard_pile[: -1 - len(pending.cancels)])
    return ()


def choice_actions(state: State, fusion: Fuse) -> list[Take | Discard]:
    action = Discard if fusion.card == OCEAN_WORLD else Take
    return [action(card) for card in kinds(cards_to_choose(state))]


def discard(state: State, card: Card) -> Transition:
    return state.discard(state.turn, card), (Discarded(state.turn, card),)


def take(state: State, fusion: Fuse, card: Card, chance: Chance) -> Transition:
    seat = state.turn
    state = state.add_to_hand(seat, card)
    if fusion.target is not None:
        took = TookFromHand(seat, fusion.target, at_random=False, card=card)
        return state.take_from_hand(fusion.target, card), (took,)
    if fusion.card == RINGED_GIANT:
        deck = chance.shuffled(without(state.deck, card))
        return replace(state, deck=deck), (TookFromDeck(seat, card),)
    discard_pile = without(state.discard_pile, card)
    return replace(state, discard_pile=discard_pile), (TookFromDiscards(seat, card),)
