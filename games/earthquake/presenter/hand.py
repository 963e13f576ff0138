"""The reader's own cards, as `hand.html` draws them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.earthquake.presenter.faces import Face, face_of
from games.earthquake.rules.cards import CLONE, SUITS, Card
from games.earthquake.rules.events import Drew
from games.earthquake.rules.view import View
from games.engine.contract import Event
from games.engine.translation import gettext, remembered


class HeldCard(Struct, frozen=True, cache_hash=True):
    card: Card
    copy: int
    """Counts from 0 among the cards of its kind, so its id outlasts changes to other kinds."""
    face: Face
    about: str
    reason: str
    is_fresh: bool


def held_cards(
    view: View, lying: Mapping[Card, str], fresh: Sequence[Event]
) -> tuple[HeldCard, ...]:
    """`lying` says how many of each suit are on the table, such as "3 Elves"."""
    drawn = [card for event in fresh if isinstance(event, Drew) for card in event.cards]
    has_suit = any(card in SUITS for card in view.hand)
    return tuple(
        _held(card, copy, lying.get(card, ""), has_suit, copy >= held - drawn.count(card))
        for card, held in Counter(view.hand).items()
        for copy in range(held)
    )


@remembered
def _held(card: Card, copy: int, lying: str, has_suit: bool, is_fresh: bool) -> HeldCard:
    face = face_of(card, copy)
    return HeldCard(card, copy, face, _about(card, lying), _reason(card, has_suit), is_fresh)


def _about(card: Card, lying: str) -> str:
    if card == CLONE:
        return gettext("Pick the cards of a suit first, then add the Clone.")
    return gettext("On the table now: %(cards)s.") % {"cards": lying} if lying else ""


def _reason(card: Card, has_suit: bool) -> str:
    if card == CLONE and not has_suit:
        return gettext("A Clone needs a card of a suit to join, and you hold none.")
    return ""
