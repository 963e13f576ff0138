"""The names of cards, and quantities such as "3 Elves".

A quantity has two forms, since some languages inflect it: alone, and as the object of a verb.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from games.earthquake.rules.cards import (
    CLONE,
    EARTHQUAKE,
    OPPORTUNITY,
    PROSPER,
    TIME_WARP,
    Card,
    CardSet,
    Special,
    Suit,
    in_order,
)
from games.engine.text.translation import (
    cached_per_language,
    gettext,
    gettext_noop,
    ngettext,
    npgettext,
    pgettext,
)
from games.engine.text.wording import all_of

NAMES: dict[Card, str] = {
    "skeleton": gettext_noop("Skeleton"),
    "wizard": gettext_noop("Wizard"),
    "elf": gettext_noop("Elf"),
    "goblin": gettext_noop("Goblin"),
    "soldier": gettext_noop("Soldier"),
    "clone": gettext_noop("Clone"),
    "opportunity": gettext_noop("Opportunity"),
    "prosper": gettext_noop("Prosper"),
    "time-warp": gettext_noop("Time Warp"),
}


def name_of(card: Card) -> str:
    # The game has this card's name, and a language may translate one and not the other.
    return pgettext("card", "Earthquake") if card == EARTHQUAKE else gettext(NAMES[card])


@cached_per_language
def counted(card: Card, count: int) -> str:
    """Such as "1 Elf" or "3 Elves"."""
    phrases: dict[Card, str] = {
        "skeleton": ngettext("%(count)d Skeleton", "%(count)d Skeletons", count),
        "wizard": ngettext("%(count)d Wizard", "%(count)d Wizards", count),
        "elf": ngettext("%(count)d Elf", "%(count)d Elves", count),
        "goblin": ngettext("%(count)d Goblin", "%(count)d Goblins", count),
        "soldier": ngettext("%(count)d Soldier", "%(count)d Soldiers", count),
        "clone": ngettext("%(count)d Clone", "%(count)d Clones", count),
        "earthquake": ngettext("%(count)d Earthquake", "%(count)d Earthquakes", count),
        "opportunity": ngettext("%(count)d Opportunity", "%(count)d Opportunities", count),
        "prosper": ngettext("%(count)d Prosper", "%(count)d Prospers", count),
        "time-warp": ngettext("%(count)d Time Warp", "%(count)d Time Warps", count),
    }
    return phrases[card] % {"count": count}


@cached_per_language
def as_object(card: Suit | Literal["clone"], count: int) -> str:
    """The same as `counted`, for what a sentence plays, keeps or scores off."""
    phrases: dict[Card, str] = {
        # Translators: What is played, kept or left, in the accusative. So are the next five.
        "skeleton": npgettext("object", "%(count)d Skeleton", "%(count)d Skeletons", count),
        "wizard": npgettext("object", "%(count)d Wizard", "%(count)d Wizards", count),
        "elf": npgettext("object", "%(count)d Elf", "%(count)d Elves", count),
        "goblin": npgettext("object", "%(count)d Goblin", "%(count)d Goblins", count),
        "soldier": npgettext("object", "%(count)d Soldier", "%(count)d Soldiers", count),
        "clone": npgettext("object", "%(count)d Clone", "%(count)d Clones", count),
    }
    return phrases[card] % {"count": count}


def special_as_object(card: Special) -> str:
    """It fills the same slots as `set_as_object`."""
    names = {
        # Translators: One special card that is played. It fills the same slots as "2 Wizards", so
        # it must take the same particle or case. So must the next three.
        EARTHQUAKE: pgettext("object", "Earthquake"),
        OPPORTUNITY: pgettext("object", "Opportunity"),
        PROSPER: pgettext("object", "Prosper"),
        TIME_WARP: pgettext("object", "Time Warp"),
    }
    return names[card]


@cached_per_language
def in_points(number: int) -> str:
    """Such as "1 point" or "12 points"."""
    return ngettext("%(count)d point", "%(count)d points", number) % {"count": number}


@cached_per_language
def set_name(laid: CardSet) -> str:
    """Such as "2 Wizards" or "2 Wizards and 1 Clone"."""
    return listed(laid.cards)


@cached_per_language
def set_as_object(laid: CardSet) -> str:
    real = as_object(laid.suit, laid.real)
    return all_of([real, as_object(CLONE, laid.clones)]) if laid.clones else real


def listed(cards: Iterable[Card]) -> str:
    """One or more cards, such as "2 Wizards, 1 Elf and 1 Prosper"."""
    return all_of(counted(card, count) for card, count in Counter(in_order(cards)).items())
