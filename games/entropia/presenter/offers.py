"""Gives each action its button's label, and the things to tap for it.

A token is the `data-pick` value of such a thing. For a card in the hand, it is the card's id.
"""

from games.engine.presenter.interface import Offer, Reader
from games.engine.text.translation import gettext, gettext_noop, ngettext, pgettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reaction_offers import cancel_label, pass_label
from games.entropia.rules.actions import (
    Annihilate,
    Attract,
    Cancel,
    Discard,
    Draw,
    Fuse,
    Pass,
    Pile,
    Play,
    Take,
)
from games.entropia.rules.cards import (
    DUST_WORLD,
    GLASS_WORLD,
    HUNGRY_GIANT,
    LAVA_WORLD,
    MASS,
    OCEAN_WORLD,
    PLANETS_TO_WIN,
    STORM_WORLD,
    TIDAL_WORLD,
    TWIN_GIANT,
    Card,
)
from games.entropia.rules.view import View

FUSION_LABELS: dict[Card, str] = {
    # Translators: "count" is a number of cards, from 1 to 3, here and in the next few buttons.
    "dust-world": gettext_noop("Fuse %(card)s: draw %(count)d"),
    "storm-world": gettext_noop("Fuse %(card)s: %(target)s discards %(count)d"),
    "tidal-world": gettext_noop("Fuse %(card)s: take a random card from %(target)s"),
    "ocean-world": gettext_noop("Fuse %(card)s: draw %(count)d, discard 1"),
    "frozen-world": gettext_noop("Fuse %(card)s: return %(target)s’s %(planet)s to their hand"),
    "ember-world": gettext_noop("Fuse %(card)s: search the discard pile"),
    "glass-world": gettext_noop("Fuse %(card)s: search %(target)s’s hand"),
    "rogue-giant": gettext_noop("Fuse %(card)s: destroy %(target)s’s %(planet)s"),
    "hungry-giant": gettext_noop("Fuse %(card)s: seize %(target)s’s %(planet)s"),
    "ringed-giant": gettext_noop("Fuse %(card)s: search the deck"),
    "twin-giant": gettext_noop("Fuse %(card)s: swap hands with %(target)s"),
}
AIMED_AT_PLAYERS: tuple[Card, ...] = (STORM_WORLD, TIDAL_WORLD, LAVA_WORLD, GLASS_WORLD, TWIN_GIANT)
ANNIHILATION = "use-annihilate"
"""The token that is tapped before a planet, for a card that could also target its owner."""


def seat_token(seat: int) -> str:
    return f"seat-{seat}"


def planet_token(seat: int, planet: Card) -> str:
    return f"planet-{seat}-{planet}"


def pile_token(pile: Pile) -> str:
    return f"pile-{pile}"


def mass_token(mass: int) -> str:
    return f"mass-{mass}"


def choice_token(card: Card) -> str:
    return f"choice-{card}"


def offer(view: View, action: Play, reader: Reader) -> Offer:
    return Offer(_label(view, action, reader), picks_of(view, action))


def picks_of(view: View, action: Play) -> tuple[str, ...]:
    """What to tap: the card, and then its target. A sole opponent need not be tapped."""
    match action:
        case Draw() | Pass():
            return ()
        case Take(card):
            return (choice_token(card),)
        case Annihilate(card, seat, planet) if card in AIMED_AT_PLAYERS and len(view.players) > 2:
            return (card, ANNIHILATION, planet_token(seat, planet))
        case Annihilate(card, int(seat), planet) | Fuse(card, int(seat), planet) if planet:
            return (card, planet_token(seat, planet))
        case Attract(card, target=int(seat)) | Fuse(card, int(seat)) if len(view.players) > 2:
            return (card, seat_token(seat))
        case Attract(card, pile) if pile:
            return (card, pile_token(pile))
        case Fuse(card, mass=int(mass)):
            return (card, mass_token(mass))
    return (action.card,)


def _label(view: View, action: Play, reader: Reader) -> str:
    match action:
        case Draw():
            return gettext("Draw a card")
        case Pass():
            return pass_label(view, reader) if view.window else pgettext("move", "Pass")
        case Attract():
            return _attraction_label(view, action, reader)
        case Fuse(mass=int(mass)):
            return _mass_fusion_label(view, action.card, mass)
        case Fuse():
            return _fusion_label(view, action, reader)
        case Annihilate(card, target, planet):
            label = gettext("Annihilate %(target)s’s %(planet)s with %(card)s")
            return label % {**_target_names(reader, target, planet), "card": name_of(card)}
        case Cancel(card):
            return cancel_label(view, card, reader)
        case Take(card):
            return gettext("Take %(card)s") % {"card": name_of(card)}
        case Discard(card):
            return gettext("Discard %(card)s") % {"card": name_of(card)}


def _attraction_label(view: View, action: Attract, reader: Reader) -> str:
    """The label of an attraction, which says which of the four planets it would be."""
    count = len(view.players[view.turn].planets) + 1
    facts = {"card": name_of(action.card), "count": count, "goal": PLANETS_TO_WIN}
    if action.pile == "deck":
        label = gettext("Attract %(card)s: planet %(count)d of %(goal)d, and draw a card")
    elif action.pile == "discard":
        facts["top"] = name_of(view.discard_pile[-1])
        label = gettext("Attract %(card)s: planet %(count)d of %(goal)d, and take %(top)s")
    elif action.target is not None:
        facts["target"] = reader.names[action.target]
        label = gettext("Attract %(card)s: planet %(count)d of %(goal)d, and %(target)s discards 1")
    elif count < PLANETS_TO_WIN:
        label = gettext("Attract %(card)s: planet %(count)d of %(goal)d")
    elif _is_match_point(view):
        label = gettext("Attract %(card)s and win the match")
    else:
        label = gettext("Attract %(card)s and win the round")
    return label % facts


def _fusion_label(view: View, fusion: Fuse, reader: Reader) -> str:
    is_last_planet = len(view.players[view.turn].planets) + 1 == PLANETS_TO_WIN
    if fusion.card != HUNGRY_GIANT or not is_last_planet:
        label = gettext(FUSION_LABELS[fusion.card])
    elif _is_match_point(view):
        label = gettext("Fuse %(card)s: seize %(target)s’s %(planet)s and win the match")
    else:
        label = gettext("Fuse %(card)s: seize %(target)s’s %(planet)s and win the round")
    facts = {"card": name_of(fusion.card), "count": _cards_moved(view, fusion)}
    return label % {**facts, **_target_names(reader, fusion.target, fusion.planet)}


def _cards_moved(view: View, fusion: Fuse) -> int:
    """How many cards a fusion draws or has discarded, which is no more than there are."""
    if fusion.card == STORM_WORLD and fusion.target is not None:
        return min(2, view.players[fusion.target].hand_size)
    draws: dict[Card, int] = {DUST_WORLD: 2, OCEAN_WORLD: 3}
    # The fused card is in the discard pile by then, and can be drawn again.
    return min(draws.get(fusion.card, 0), view.deck_size + len(view.discard_pile) + 1)


def _mass_fusion_label(view: View, card: Card, mass: int) -> str:
    lost = [sum(MASS[planet] == mass for planet in player.planets) for player in view.players]
    count, own = sum(lost), lost[view.turn]
    if own == count == 1:
        label = gettext("Fuse %(card)s: destroy 1 planet of mass %(mass)d, your own")
    elif own:
        label = ngettext(
            "Fuse %(card)s: destroy %(count)d planet of mass %(mass)d, %(own)d of them yours",
            "Fuse %(card)s: destroy %(count)d planets of mass %(mass)d, %(own)d of them yours",
            count,
        )
    else:
        label = ngettext(
            "Fuse %(card)s: destroy %(count)d planet of mass %(mass)d",
            "Fuse %(card)s: destroy %(count)d planets of mass %(mass)d",
            count,
        )
    return label % {"card": name_of(card), "count": count, "mass": mass, "own": own}


def _is_match_point(view: View) -> bool:
    return view.players[view.turn].rounds_won + 1 == view.rounds_to_win


def _target_names(reader: Reader, target: int | None, planet: Card | None) -> dict[str, str]:
    return {
        "target": "" if target is None else reader.names[target],
        "planet": name_of(planet) if planet else "",
    }
