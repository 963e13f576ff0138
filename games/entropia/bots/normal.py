"""The `normal` bot: rules of thumb that put a worth on each action, and no search.

Worths are in cards: drawing one is worth 1.
"""

from collections.abc import Sequence

from games.engine.chance import Chance
from games.engine.contract import Event
from games.entropia.rules import cards
from games.entropia.rules.actions import Annihilate, Attract, Discard, Draw, Fuse, Pass, Play, Take
from games.entropia.rules.cards import MASS, PLANETS_TO_WIN, Card
from games.entropia.rules.standing_orders import DEFEND, STOP_LEADER, standing_answer
from games.entropia.rules.view import View

WIN = 100.0
"""The worth of attracting a fourth planet, which unlike seizing one cannot be cancelled."""
BLOCK = 20.0
"""The worth of stopping the next player, who would otherwise win."""
EARLY_BLOCK = 2.0
ONE_PLANET_SHORT = PLANETS_TO_WIN - 1

WORTH_IN_HAND: dict[Card, float] = {
    cards.DUST_WORLD: 1.1,
    cards.DRIFTER: 1.4,
    cards.STORM_WORLD: 0.9,
    cards.TIDAL_WORLD: 0.9,
    cards.VOID_WORLD: 1.2,
    cards.OCEAN_WORLD: 1.1,
    cards.FROZEN_WORLD: 1.0,
    cards.LAVA_WORLD: 1.3,
    cards.EMBER_WORLD: 0.8,
    cards.GLASS_WORLD: 1.0,
    cards.DARK_WORLD: 1.2,
    cards.ROGUE_GIANT: 1.4,
    cards.HUNGRY_GIANT: 1.6,
    cards.RINGED_GIANT: 0.8,
    cards.TWIN_GIANT: 0.9,
    cards.DYING_GIANT: 1.3,
}
"""What each card is worth while it is kept."""

PLANET_WORTH = 2.6
MASS_BONUS = {1: 0.0, 2: 0.2, 3: 0.3}
"""A planet's extra worth by mass: fewer cards can annihilate a heavy one, and none can seize it."""


def choose(
    view: View, actions: Sequence[Play], known_events: Sequence[Event], chance: Chance
) -> Play:
    """Takes the action that is worth most. Chance breaks ties, so no seat is picked on."""
    if view.window:
        # A leader who has just fused their last card cannot win until they get another.
        order = DEFEND if view.players[view.turn].hand_size else STOP_LEADER
        return standing_answer(view, actions, order) or Pass()
    worths = [worth(view, action) for action in actions]
    best = max(worths)
    return chance.choice(
        [each for each, value in zip(actions, worths, strict=True) if value == best]
    )


def worth(view: View, action: Play) -> float:
    """Scores one legal action by the rules of thumb."""
    match action:
        case Draw():
            return 1.0
        case Attract() if len(view.players[view.turn].planets) == ONE_PLANET_SHORT:
            return WIN
        case Attract(card):
            return _attraction(view, action) - WORTH_IN_HAND[card]
        case Fuse(card):
            return _fusion(view, action) - WORTH_IN_HAND[card]
        case Annihilate(card, target):
            return _setback(view, target, planets=1) - WORTH_IN_HAND[card]
        case Take(card):
            return WORTH_IN_HAND[card]
        case Discard(card):
            return -WORTH_IN_HAND[card]
    return 0.0


def _attraction(view: View, action: Attract) -> float:
    planet = PLANET_WORTH + MASS_BONUS[MASS[action.card]]
    if action.pile is not None:
        return planet + (WORTH_IN_HAND[view.discard_pile[-1]] if action.pile == "discard" else 1.1)
    if action.target is not None:
        return planet + _hand_loss(view, action.target, 1)
    # The last card is better kept: with an empty hand one can neither defend nor follow up.
    return planet - 1.0 if len(view.hand) == 1 else planet


def _fusion(view: View, fusion: Fuse) -> float:
    if fusion.mass is not None:
        return _fusion_against_mass(view, fusion.mass)
    if fusion.target is None:
        return {cards.DUST_WORLD: 2.5, cards.OCEAN_WORLD: 2.6}.get(fusion.card, 1.4)
    if fusion.planet is None:
        return _fusion_against_hand(view, fusion.card, fusion.target)
    setback = _setback(view, fusion.target, planets=1)
    if fusion.card == cards.HUNGRY_GIANT:
        return setback + PLANET_WORTH
    return setback - 1.0 if fusion.card == cards.FROZEN_WORLD else setback


def _fusion_against_hand(view: View, card: Card, target: int) -> float:
    """A fusion against a hand."""
    if card == cards.STORM_WORLD:
        return _hand_loss(view, target, 2)
    if card == cards.TWIN_GIANT:
        held, given = view.players[target].hand_size, len(view.hand) - 1
        return held - given + (_hand_loss(view, target, held - given) if not given else 0.0)
    return 1.1 + _hand_loss(view, target, 1)


def _fusion_against_mass(view: View, mass: int) -> float:
    losses = [sum(MASS[planet] == mass for planet in each.planets) for each in view.players]
    setbacks = (_setback(view, seat, lost) for seat, lost in enumerate(losses) if seat != view.turn)
    return sum(setbacks) - PLANET_WORTH * losses[view.turn]


def _setback(view: View, target: int, planets: int) -> float:
    """The worth of removing an opponent's planets. It falls with more seats, as all others gain."""
    if planets and _is_about_to_win(view, target):
        return _block_worth(view, target) + planets
    lead = len(view.players[target].planets)
    return planets * (1.2 + 0.4 * lead) / (len(view.players) - 1)


def _hand_loss(view: View, target: int, count: int) -> float:
    """The worth of removing an opponent's cards. Emptying a leader's hand delays their win."""
    player = view.players[target]
    if _is_about_to_win(view, target) and player.hand_size <= count:
        return _block_worth(view, target)
    share = min(count, player.hand_size) / (len(view.players) - 1)
    return share + 0.05 * len(player.planets)


def _is_about_to_win(view: View, seat: int) -> bool:
    return len(view.players[seat].planets) == ONE_PLANET_SHORT and view.players[seat].hand_size > 0


def _block_worth(view: View, target: int) -> float:
    """The worth of stopping a win. It is low if another seat moves first and could do it."""
    return BLOCK if target == (view.turn + 1) % len(view.players) else EARLY_BLOCK
