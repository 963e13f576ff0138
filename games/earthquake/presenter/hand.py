"""Builds the reader's own cards for `hand.html`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.earthquake.presenter.faces import Face, face_of
from games.earthquake.rules.cards import CLONE, SUITS, Card, CardSet, points_for
from games.earthquake.rules.events import Drew
from games.earthquake.rules.view import View
from games.engine.contract import Event
from games.engine.text.translation import cached_per_language, gettext, ngettext


class HeldCard(Struct, frozen=True, cache_hash=True):
    card: Card
    copy: int
    """Its index among the cards of its kind, so that other kinds do not change its HTML id."""
    face: Face
    about: str
    reason: str
    worth: str
    """On the first card of a suit, what all its cards would score as one set."""
    is_fresh: bool

    @property
    def is_suit(self) -> bool:
        return self.card in SUITS


def held_cards(
    view: View, on_table: Mapping[Card, str], fresh: Sequence[Event]
) -> tuple[HeldCard, ...]:
    """Builds the hand. `on_table` has each suit's count on the table, such as "3 Elves"."""
    drawn = [card for event in fresh if isinstance(event, Drew) for card in event.cards]
    has_suit = any(card in SUITS for card in view.hand)
    points = _points_by_suit(view)
    return tuple(
        _held(
            card,
            copy,
            on_table.get(card, ""),
            0 if copy else points.get(card, 0),
            has_suit,
            copy >= held - drawn.count(card),
        )
        for card, held in Counter(view.hand).items()
        for copy in range(held)
    )


def _points_by_suit(view: View) -> dict[Card, int]:
    """A waiting player's own sets do not count, since they leave before that player's turn."""
    table = [
        laid
        for seat, player in enumerate(view.players)
        if seat != view.seat or seat == view.turn
        for laid in player.sets
    ]
    held = (CardSet(suit, view.hand.count(suit)) for suit in SUITS if suit in view.hand)
    return {cards.suit: points_for(cards, table) for cards in held}


@cached_per_language
def _held(
    card: Card, copy: int, on_table: str, points: int, has_suit: bool, is_fresh: bool
) -> HeldCard:
    return HeldCard(
        card=card,
        copy=copy,
        face=face_of(card, copy),
        about=_about(card, on_table),
        reason=_reason(card, has_suit),
        # Translators: Points, on a tiny tag above a card.
        worth=ngettext("%(count)d pt", "%(count)d pts", points) % {"count": points}
        if points
        else "",
        is_fresh=is_fresh,
    )


def _about(card: Card, on_table: str) -> str:
    if card == CLONE:
        return gettext("A suit is picked first, and then the Clone is added.")
    # Translators: "cards" is a quantity in the nominative, such as "3 Elves".
    return gettext("On the table now: %(cards)s.") % {"cards": on_table} if on_table else ""


def _reason(card: Card, has_suit: bool) -> str:
    if card == CLONE and not has_suit:
        return gettext("A Clone needs a card of a suit to join, and you hold none.")
    return ""
