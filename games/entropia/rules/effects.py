"""Applies each fusion's effect, once nobody can cancel it.

An effect that lets its player choose a card does only what comes before the choice.
"""

from collections.abc import Callable

from games.engine.chance import Chance
from games.entropia.rules import cards
from games.entropia.rules.actions import Fuse
from games.entropia.rules.cards import MASS, Card, in_order
from games.entropia.rules.events import (
    DeckSearched,
    Destroyed,
    FoundNothing,
    HandSeen,
    HandsSwapped,
    Returned,
    Seized,
    TookFromHand,
)
from games.entropia.rules.piles import discard_at_random, draw
from games.entropia.rules.state import State, Transition

Effect = Callable[[State, Fuse, Chance], Transition]


def draw_two(state: State, fusion: Fuse, chance: Chance) -> Transition:
    return draw(state, 2, chance)


def draw_three(state: State, fusion: Fuse, chance: Chance) -> Transition:
    return draw(state, 3, chance)


def discard_two(state: State, fusion: Fuse, chance: Chance) -> Transition:
    target = _named_seat(fusion)
    if not state.players[target].hand:
        return _find_nothing(state, fusion)
    return discard_at_random(state, target, 2, chance)


def steal(state: State, fusion: Fuse, chance: Chance) -> Transition:
    target = _named_seat(fusion)
    if not (hand := state.players[target].hand):
        return _find_nothing(state, fusion)
    card = chance.choice(hand)
    state = state.take_from_hand(target, card).add_to_hand(state.turn, card)
    return state, (TookFromHand(state.turn, target, at_random=True, card=card),)


def look_at_hand(state: State, fusion: Fuse, chance: Chance) -> Transition:
    target = _named_seat(fusion)
    if not (hand := state.players[target].hand):
        return _find_nothing(state, fusion)
    return state, (HandSeen(state.turn, target, hand),)


def swap_hands(state: State, fusion: Fuse, chance: Chance) -> Transition:
    seat, target = state.turn, _named_seat(fusion)
    gave, got = state.player.hand, state.players[target].hand
    state = state.with_hand(seat, got).with_hand(target, gave)
    return state, (HandsSwapped(seat, target, gave, got),)


def search_discards(state: State, fusion: Fuse, chance: Chance) -> Transition:
    """Does nothing: the discard pile is public, so there is nothing to show before the choice."""
    return state, ()


def search_deck(state: State, fusion: Fuse, chance: Chance) -> Transition:
    return state, (DeckSearched(state.turn, in_order(state.deck)),)


def return_to_hand(state: State, fusion: Fuse, chance: Chance) -> Transition:
    target, planet = _named_planet(fusion)
    state = state.take_from_board(target, planet).add_to_hand(target, planet)
    return state, (Returned(state.turn, target, planet),)


def destroy(state: State, fusion: Fuse, chance: Chance) -> Transition:
    target, planet = _named_planet(fusion)
    state = state.take_from_board(target, planet).add_to_discards(planet)
    return state, (Destroyed(state.turn, target, planet),)


def seize(state: State, fusion: Fuse, chance: Chance) -> Transition:
    target, planet = _named_planet(fusion)
    state = state.take_from_board(target, planet).add_to_board(state.turn, planet)
    return state, (Seized(state.turn, target, planet),)


def destroy_mass(state: State, fusion: Fuse, chance: Chance) -> Transition:
    losses = tuple(
        Destroyed(state.turn, owner, planet)
        for owner in (state.turn, *state.seats_after(state.turn))
        for planet in state.players[owner].planets
        if MASS[planet] == fusion.mass
    )
    for loss in losses:
        state = state.take_from_board(loss.target, loss.planet).add_to_discards(loss.planet)
    return state, losses


EFFECTS: dict[Card, Effect] = {
    cards.DUST_WORLD: draw_two,
    cards.STORM_WORLD: discard_two,
    cards.TIDAL_WORLD: steal,
    cards.OCEAN_WORLD: draw_three,
    cards.FROZEN_WORLD: return_to_hand,
    cards.EMBER_WORLD: search_discards,
    cards.GLASS_WORLD: look_at_hand,
    cards.ROGUE_GIANT: destroy,
    cards.HUNGRY_GIANT: seize,
    cards.RINGED_GIANT: search_deck,
    cards.TWIN_GIANT: swap_hands,
    cards.DYING_GIANT: destroy_mass,
}


def _find_nothing(state: State, fusion: Fuse) -> Transition:
    return state, (FoundNothing(state.turn, fusion.card, _named_seat(fusion)),)


def _named_seat(fusion: Fuse) -> int:
    if fusion.target is None:
        raise ValueError(f"{fusion.key} names no seat.")
    return fusion.target


def _named_planet(fusion: Fuse) -> tuple[int, Card]:
    if fusion.planet is None:
        raise ValueError(f"{fusion.key} names no planet.")
    return _named_seat(fusion), fusion.planet
