"""The names of cards, and phrases for several of them, such as "3 Elves"."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.earthquake.rules.cards import CLONE, Card, CardSet, in_order
from games.engine.translation import cached_per_language, gettext, gettext_noop, ngettext

NAMES: dict[Card, str] = {
    "skeleton": gettext_noop("Skeleton"),
    "wizard": gettext_noop("Wizard"),
    "elf": gettext_noop("Elf"),
    "goblin": gettext_noop("Goblin"),
    "soldier": gettext_noop("Soldier"),
    "clone": gettext_noop("Clone"),
    "earthquake": gettext_noop("Earthquake"),
    "opportunity": gettext_noop("Opportunity"),
    "prosper": gettext_noop("Prosper"),
    "time-warp": gettext_noop("Time Warp"),
}


def name_of(card: Card) -> str:
    return gettext(NAMES[card])


@cached_per_language
def counted(card: Card, count: int) -> str:
    """Such as "1 Elf" or "3 Elves"."""
    phrases: dict[Card, str] = {
        "skeleton": ngettext("%d Skeleton", "%d Skeletons", count),
        "wizard": ngettext("%d Wizard", "%d Wizards", count),
        "elf": ngettext("%d Elf", "%d Elves", count),
        "goblin": ngettext("%d Goblin", "%d Goblins", count),
        "soldier": ngettext("%d Soldier", "%d Soldiers", count),
        "clone": ngettext("%d Clone", "%d Clones", count),
        "earthquake": ngettext("%d Earthquake", "%d Earthquakes", count),
        "opportunity": ngettext("%d Opportunity", "%d Opportunities", count),
        "prosper": ngettext("%d Prosper", "%d Prospers", count),
        "time-warp": ngettext("%d Time Warp", "%d Time Warps", count),
    }
    return phrases[card] % count


@cached_per_language
def in_points(number: int) -> str:
    """Such as "1 point" or "12 points"."""
    return ngettext("%d point", "%d points", number) % number


def set_name(laid: CardSet) -> str:
    """Such as "2 Wizards" or "2 Wizards and 1 Clone"."""
    real = counted(laid.suit, laid.real)
    return _joined([real, counted(CLONE, laid.clones)]) if laid.clones else real


def listed(cards: Iterable[Card]) -> str:
    """One or more cards, such as "2 Wizards, 1 Elf and 1 Prosper"."""
    return _joined([counted(card, count) for card, count in Counter(in_order(cards)).items()])


def _joined(phrases: Sequence[str]) -> str:
    *most, last = phrases
    if not most:
        return last
    return gettext("%(most)s and %(last)s") % {"most": gettext(", ").join(most), "last": last}
