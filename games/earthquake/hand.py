"""The reader's own cards, as `hand.html` draws them."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.earthquake.cards import CLONE, SUITS, Card, count_of
from games.earthquake.events import Drew
from games.earthquake.faces import Face, face_of
from games.earthquake.names import counted
from games.earthquake.view import View
from games.engine.contract import Event
from games.engine.words import gettext


class HeldCard(Struct, frozen=True):
    card: Card
    copy: int
    """Counts from 0 among the cards of its kind, so its id outlasts changes to other kinds."""
    face: Face
    about: str
    reason: str
    is_fresh: bool


def held_cards(view: View, fresh: Sequence[Event]) -> tuple[HeldCard, ...]:
    drawn = Counter(card for event in fresh if isinstance(event, Drew) for card in event.cards)
    return tuple(
        HeldCard(
            card=card,
            copy=copy,
            face=face_of(card, copy),
            about=_about(view, card),
            reason=_reason(view, card),
            is_fresh=copy >= held - drawn[card],
        )
        for card, held in Counter(view.hand).items()
        for copy in range(held)
    )


def _about(view: View, card: Card) -> str:
    if card == CLONE:
        return gettext("Pick the cards of a suit first, then add the Clone.")
    for suit in SUITS:
        if suit == card:
            lying = counted(suit, count_of(suit, view.table))
            return gettext("On the table now: %(cards)s.") % {"cards": lying}
    return ""


def _reason(view: View, card: Card) -> str:
    if card == CLONE and not any(held in SUITS for held in view.hand):
        return gettext("A Clone needs a card of a suit to join, and you hold none.")
    return ""
