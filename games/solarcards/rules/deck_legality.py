"""Checks a deck: known cards, the right number of each kind, and no body twice.

The builder, the lobby, the rules and `check_deck` all use this one check.
"""

from collections import Counter
from collections.abc import Sequence

from games.engine.translation import gettext, gettext_noop
from games.solarcards.rules.cards import (
    ANOMALY,
    BODIES,
    CARDS,
    DECK_SHAPE,
    DWARF,
    KIND,
    MOON,
    PLANET,
    POOL_V1,
    STAR,
    CardPool,
    Kind,
)

_NEEDS: dict[Kind, str] = {
    STAR: gettext_noop("A deck needs %(needed)d Star, and this one has %(held)d."),
    PLANET: gettext_noop("A deck needs %(needed)d Planets, and this one has %(held)d."),
    DWARF: gettext_noop("A deck needs %(needed)d Dwarf Planets, and this one has %(held)d."),
    MOON: gettext_noop("A deck needs %(needed)d Moons, and this one has %(held)d."),
    ANOMALY: gettext_noop("A deck needs %(needed)d Anomalies, and this one has %(held)d."),
}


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
        return message % {"card": full_name(card)}
    if other := same_body(cards, card):
        message = gettext(
            "%(other)s and %(card)s are editions of one body. A deck holds each body only once."
        )
        return message % {"other": full_name(other), "card": full_name(card)}
    return ""


def same_body(cards: Sequence[str], card: str) -> str | None:
    """The first of these cards that is this one, or another edition of it."""
    return next((other for other in cards if CARDS[other].body == CARDS[card].body), None)


def full_name(card: str) -> str:
    """The name, with the edition of every card that has one: `Pluto (Dwarf planet)`."""
    if card in BODIES and BODIES[card].edition:
        return f"{BODIES[card].name} ({BODIES[card].edition})"
    return gettext(CARDS[card].name)


def _not_in_pool(card: str) -> str:
    if card in CARDS:
        message = gettext("%(card)s is not in this version of the game.")
        return message % {"card": full_name(card)}
    return gettext("There is no card “%(card)s”.") % {"card": card}


def _miscount(kind: Kind, held: int) -> str:
    needed = DECK_SHAPE[kind]
    return "" if held == needed else gettext(_NEEDS[kind]) % {"needed": needed, "held": held}
