"""Lists the legal actions of a turn, with every target that each card may name."""

from games.entropia.rules.actions import Annihilate, Attract, Draw, Fuse, Pass, Play
from games.entropia.rules.cards import (
    DRIFTER,
    LAVA_WORLD,
    MASS,
    PLANETS_TO_WIN,
    SEIZABLE_MASS,
    Card,
    kinds,
)
from games.entropia.rules.piles import can_draw
from games.entropia.rules.state import State

Planets = list[tuple[int, Card]]
"""Each kind of planet on each opponent's board, with its owner."""


def turn_actions(state: State) -> list[Play]:
    """Drawing, then attractions, fusions and annihilations, with opponents taken clockwise."""
    hand, holders = kinds(state.player.hand), state.holders_after(state.turn)
    planets = [
        (seat, planet)
        for seat in state.seats_after(state.turn)
        for planet in kinds(state.players[seat].planets)
    ]
    actions: list[Play] = [Draw()] if can_draw(state) else []
    for card in hand:
        actions += _attractions(state, card, holders)
    for card in hand:
        actions += _fusions(state, card, holders, planets)
    for card in hand:
        actions += [Annihilate(card, *each) for each in planets if MASS[each[1]] == MASS[card]]
    return actions or [Pass()]


def _attractions(state: State, card: Card, holders: tuple[int, ...]) -> list[Attract]:
    if len(state.player.planets) + 1 == PLANETS_TO_WIN:
        return [Attract(card)]
    if card == DRIFTER and state.discard_pile:
        return [Attract(card, "deck"), Attract(card, "discard")]
    if card == DRIFTER and state.deck:
        return [Attract(card, "deck")]
    if card == LAVA_WORLD and holders:
        return [Attract(card, target=seat) for seat in holders]
    return [Attract(card)]


def _fusions(state: State, card: Card, holders: tuple[int, ...], planets: Planets) -> list[Fuse]:
    match card:
        case "dust-world" | "ocean-world":
            return [Fuse(card)]
        case "storm-world" | "tidal-world" | "glass-world" | "twin-giant":
            return [Fuse(card, seat) for seat in holders]
        case "frozen-world" | "rogue-giant":
            return [Fuse(card, *each) for each in planets]
        case "hungry-giant":
            return [Fuse(card, *each) for each in planets if MASS[each[1]] == SEIZABLE_MASS]
        case "ember-world":
            return [Fuse(card)] if state.discard_pile else []
        case "ringed-giant":
            return [Fuse(card)] if state.deck else []
        case "dying-giant":
            masses = {MASS[planet] for player in state.players for planet in player.planets}
            return [Fuse(card, mass=mass) for mass in sorted(masses)]
        case "drifter" | "lava-world" | "void-world" | "dark-world":
            return []
