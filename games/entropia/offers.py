"""What to tap for each action, and what its button says. A hand card's token is its id."""

from games.engine.presenting import Offer, Reader
from games.engine.words import gettext, gettext_noop
from games.entropia.actions import (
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
from games.entropia.cards import PLANETS_TO_WIN, Card
from games.entropia.faces import name_of
from games.entropia.view import View

FUSIONS: dict[Card, str] = {
    "dust-world": gettext_noop("Fuse: draw 2"),
    "storm-world": gettext_noop("Fuse: %(target)s discards 2"),
    "tidal-world": gettext_noop("Fuse: take a card from %(target)s"),
    "ocean-world": gettext_noop("Fuse: draw 3, discard 1"),
    "frozen-world": gettext_noop("Fuse: return %(target)s’s %(planet)s"),
    "ember-world": gettext_noop("Fuse: search the discard pile"),
    "glass-world": gettext_noop("Fuse: search %(target)s’s hand"),
    "rogue-giant": gettext_noop("Fuse: destroy %(target)s’s %(planet)s"),
    "hungry-giant": gettext_noop("Fuse: seize %(target)s’s %(planet)s"),
    "ringed-giant": gettext_noop("Fuse: search the deck"),
    "twin-giant": gettext_noop("Fuse: swap hands with %(target)s"),
    "dying-giant": gettext_noop("Fuse: destroy all of mass %(mass)d"),
}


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
    """The card, and then its target. An only opponent need not be pointed out."""
    match action:
        case Draw() | Pass():
            return ()
        case Take(card):
            return (choice_token(card),)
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
            return gettext("Pass: let it happen") if view.window else gettext("Pass")
        case Attract():
            return _attraction(view, action, reader)
        case Fuse(card, target, planet, mass):
            return gettext(FUSIONS[card]) % {**_aim(reader, target, planet), "mass": mass}
        case Annihilate(card, target, planet):
            label = gettext("Annihilate %(target)s’s %(planet)s with %(card)s")
            return label % {**_aim(reader, target, planet), "card": name_of(card)}
        case Cancel(card):
            return gettext("Cancel it with %(card)s") % {"card": name_of(card)}
        case Take(card):
            return gettext("Take %(card)s") % {"card": name_of(card)}
        case Discard(card):
            return gettext("Discard %(card)s") % {"card": name_of(card)}


def _attraction(view: View, action: Attract, reader: Reader) -> str:
    """Counts the planet towards the four that win a round."""
    count = len(view.players[view.turn].planets) + 1
    place = gettext("planet %(count)d of %(goal)d") % {"count": count, "goal": PLANETS_TO_WIN}
    facts = {"card": name_of(action.card), "place": place, **_aim(reader, action.target, None)}
    if action.pile == "deck":
        return gettext("Attract %(card)s: %(place)s, and draw a card") % facts
    if action.pile == "discard":
        facts["top"] = name_of(view.discard_pile[-1])
        return gettext("Attract %(card)s: %(place)s, and take %(top)s") % facts
    if action.target is not None:
        return gettext("Attract %(card)s: %(place)s, and %(target)s discards 1") % facts
    if count == PLANETS_TO_WIN:
        return gettext("Attract %(card)s and win the round") % facts
    return gettext("Attract %(card)s: %(place)s") % facts


def _aim(reader: Reader, target: int | None, planet: Card | None) -> dict[str, str]:
    return {
        "target": "" if target is None else reader.names[target],
        "planet": name_of(planet) if planet else "",
    }
