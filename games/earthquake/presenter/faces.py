"""What is printed on each card. `card.html` draws a `Face` with the pictures in `art.html`."""

from typing import Literal

from msgspec import Struct

from games.earthquake.presenter.names import name_of
from games.earthquake.rules.cards import CLONE, SUITS, Card, CardSet, Suit
from games.engine.text.translation import cached_per_language, gettext, gettext_noop
from games.engine.text.wording import quoted

PICTURES_PER_SUIT = 3

TEXTS: dict[Card, str] = {
    "skeleton": gettext_noop("A set scores its size × all Skeletons on the table."),
    "wizard": gettext_noop("A set scores its size × all Wizards on the table."),
    "elf": gettext_noop("A set scores its size × all Elves on the table."),
    "goblin": gettext_noop("A set scores its size × all Goblins on the table."),
    "soldier": gettext_noop("A set scores its size × all Soldiers on the table."),
    "clone": gettext_noop("Joins any set and counts as that suit."),
    "earthquake": gettext_noop("Discard every set on the table, yours too."),
    "opportunity": gettext_noop("Draw 4 cards."),
    "prosper": gettext_noop("Score 5 points."),
    "time-warp": gettext_noop("Make as many plays as you like this turn."),
}

SUMMARIES: dict[Card, str] = {
    # Translators: This and the next four sum up a card on its face, in two short lines.
    "clone": gettext_noop("Any suit"),
    "earthquake": gettext_noop("Clear table"),
    "opportunity": gettext_noop("Draw 4"),
    "prosper": gettext_noop("+5 points"),
    "time-warp": gettext_noop("No play limit"),
}


class Face(Struct, frozen=True, cache_hash=True):
    frame: Literal["suit", "clone", "special", "back"]
    colour: Card | Literal["back"]
    """The card whose colours and corner mark it shows. A played Clone shows those of its set."""
    picture: str
    name: str = ""
    text: str = ""
    summary: str = ""
    """The text in two or three words, for a card too small to show it all."""


BACK = Face("back", "back", "back-0")


def face_of(card: Card, position: int = 0) -> Face:
    """A card's face. Each suit has several pictures, and `position` chooses among them."""
    name, text = name_of(card), gettext(TEXTS[card])
    if card in SUITS:
        return Face("suit", card, f"{card}-{position % PICTURES_PER_SUIT}", name, text)
    summary = gettext(SUMMARIES[card])
    return Face("clone" if card == CLONE else "special", card, f"{card}-0", name, text, summary)


def played_clone(suit: Suit) -> Face:
    text = gettext("Its suit is %(suit)s until this set leaves.") % {"suit": quoted(name_of(suit))}
    return Face("clone", suit, "clone-0", name_of(CLONE), text)


@cached_per_language
def faces_of(laid: CardSet) -> tuple[Face, ...]:
    real = (face_of(laid.suit, position) for position in range(laid.real))
    return (*real, *(played_clone(laid.suit),) * laid.clones)
