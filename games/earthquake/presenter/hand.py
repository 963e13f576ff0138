"""Builds the reader's own cards for `hand.html`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.earthquake.presenter.faces import Face, face_of
from games.earthquake.rules.cards import CLONE, SUITS, Card
from games.earthquake.rules.events import Drew
from games.earthquake.rules.view import View
from games.engine.contract import Event
from games.engine.translation import cached_per_language, gettext


class HeldCard(Struct, frozen=True, cache_hash=True):
    card: Card
    copy: int
    """Its index among the cards of its kind, so that other kinds do not change its HTML id."""
    face: Face
    about: str
    reason: str
    is_fresh: bool


def held_cards(
    view: View, on_table: Mapping[Card, str], fresh: Sequence[Event]
) -> tuple[HeldCard, ...]:
    """Builds the hand. `on_table` has each suit's count on the table, such as "3 Elves"."""
    drawn = [card for event in fresh if isinstance(event, Drew) for card in event.cards]
    has_suit = any(card in SUITS for card in view.hand)
    return tuple(
        _held(card, copy, on_table.get(card, ""), has_suit, copy >= held - drawn.count(card))
        for card, held in Counter(view.hand).items()
        for copy in range(held)
    )


@cached_per_language
def _held(card: Card, copy: int, on_table: str, has_suit: bool, is_fresh: bool) -> HeldCard:
    face = face_of(card, copy)
    return HeldCard(card, copy, face, _about(card, on_table), _reason(card, has_suit), is_fresh)


def _about(card: Card, on_table: str) -> str:
    if card == CLONE:
        return gettext("Pick the cards of a suit first, then add the Clone.")
    return gettext("On the table now: %(cards)s.") % {"cards": on_table} if on_table else ""


def _reason(card: Card, has_suit: bool) -> str:
    if card == CLONE and not has_suit:
        return gettext("A Clone needs a card of a suit to join, and you hold none.")
    return ""
