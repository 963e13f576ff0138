"""Checks a deck: known cards, the right number of each kind, and no body twice.

The builder, the lobby, the rules and `check_deck` all use this one check.
"""

from collections import Counter
from collections.abc import Sequence

from games.engine.text.translation import gettext, ngettext
from games.engine.text.wording import quoted
from games.solarcards.rules.cards import CARDS, DECK_SHAPE, KIND, POOL_V1, CardPool, Kind
from games.solarcards.rules.names import edition_of, name_of


def check(cards: Sequence[str], card_pool: CardPool = POOL_V1) -> tuple[str, ...]:
    """Why the deck cannot be played: unknown cards, then clashes, then counts."""
    # A record may list any number of cards, so each is compared only once with the others.
    copies = Counter(cards)
    allowed = set(card_pool.cards)
    problems = [_not_in_pool(card) for card in copies if card not in allowed]
    known = [card for card in copies if card in allowed]
    problems += [clash(known[:place], card) for place, card in enumerate(known)]
    problems += [clash([card], card) for card in known if copies[card] > 1]
    held = Counter(KIND[card] for card in cards if card in allowed)
    problems += [_miscount(kind, held[kind]) for kind in DECK_SHAPE]
    return tuple(filter(None, problems))


def clash(cards: Sequence[str], card: str) -> str:
    """Why a card cannot lie in one deck with these, or ""."""
    if card in cards:
        message = gettext("%(card)s is in the deck more than once. A deck holds one of each card.")
        return message % {"card": quoted(full_name(card))}
    if other := same_body(cards, card):
        message = gettext(
            "%(other)s and %(card)s are editions of one body. A deck holds each body only once."
        )
        return message % {"other": quoted(full_name(other)), "card": quoted(full_name(card))}
    return ""


def same_body(cards: Sequence[str], card: str) -> str | None:
    """The first of these cards that is this one, or another edition of it."""
    return next((other for other in cards if CARDS[other].body == CARDS[card].body), None)


def full_name(card: str) -> str:
    """The name, with the edition of every card that has one: `Pluto (Dwarf planet)`."""
    edition = edition_of(card)
    return f"{name_of(card)} ({edition})" if edition else name_of(card)


def _not_in_pool(card: str) -> str:
    if card in CARDS:
        message = gettext("%(card)s is not in this version of the game.")
        return message % {"card": quoted(full_name(card))}
    return gettext("There is no card “%(card)s”.") % {"card": card}


def _miscount(kind: Kind, held: int) -> str:
    needed = DECK_SHAPE[kind]
    return "" if held == needed else _needs(kind, needed) % {"needed": needed, "held": held}


def _needs(kind: Kind, needed: int) -> str:
    match kind:
        case "star":
            return ngettext(
                "A deck needs %(needed)d Star, and this one has %(held)d.",
                "A deck needs %(needed)d Stars, and this one has %(held)d.",
                needed,
            )
        case "planet":
            return ngettext(
                "A deck needs %(needed)d Planet, and this one has %(held)d.",
                "A deck needs %(needed)d Planets, and this one has %(held)d.",
                needed,
            )
        case "dwarf":
            return ngettext(
                "A deck needs %(needed)d Dwarf Planet, and this one has %(held)d.",
                "A deck needs %(needed)d Dwarf Planets, and this one has %(held)d.",
                needed,
            )
        case "moon":
            return ngettext(
                "A deck needs %(needed)d Moon, and this one has %(held)d.",
                "A deck needs %(needed)d Moons, and this one has %(held)d.",
                needed,
            )
        case "anomaly":
            return ngettext(
                "A deck needs %(needed)d Anomaly, and this one has %(held)d.",
                "A deck needs %(needed)d Anomalies, and this one has %(held)d.",
                needed,
            )
