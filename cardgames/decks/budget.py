"""A deck's price against the game's limit, and which further cards it has room for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext as _

from games.engine.decks import Decks, DeckSection, PoolCard

CardsByKind = Mapping[DeckSection, Sequence[PoolCard]]


@dataclass(frozen=True)
class Budget:
    price: int
    limit: int
    reserved: int
    """The least that the empty places will cost."""

    @property
    def left(self) -> int:
        return max(0, self.limit - self.price)

    @property
    def over(self) -> int:
        return max(0, self.price - self.limit)

    @property
    def warning(self) -> str:
        """Why the deck cannot be finished within the limit, or "" if it can."""
        if self.over:
            # Translators: "over" is an amount of price, with no unit.
            message = _("The deck is %(over)d over the limit, so only free tables take it.")
            return message % {"over": self.over}
        if self.reserved > self.left:
            message = _("The empty places will cost at least %(least)d, with only %(left)d left.")
            return message % {"least": self.reserved, "left": self.left}
        return ""


def budget_of(decks: Decks, cards: Sequence[str]) -> Budget | None:
    """Returns `None` if the game's cards have no prices."""
    price, limit = decks.price(cards), decks.price_limit()
    if price is None or limit is None:
        return None
    return Budget(price, limit, reserved=_least_price(decks, _by_price(decks), cards) - price)


def too_dear(decks: Decks, cards: Sequence[str]) -> set[str]:
    """The cards that would put the cheapest finished deck over the limit, or further over it."""
    if (limit := decks.price_limit()) is None:
        return set()
    by_price = _by_price(decks)
    most = max(limit, _least_price(decks, by_price, cards))
    others = (card.id for alike in by_price.values() for card in alike if card.id not in cards)
    return {card for card in others if _least_price(decks, by_price, [*cards, card]) > most}


def _by_price(decks: Decks) -> CardsByKind:
    pool = sorted(decks.pool(), key=lambda card: card.price or 0)
    return {kind: [card for card in pool if card.kind == kind.key] for kind in decks.kinds()}


def _least_price(decks: Decks, by_price: CardsByKind, cards: Sequence[str]) -> int:
    """The price of the deck with the cheapest cards in its empty places."""
    held = set(cards)
    deck = [card.id for alike in by_price.values() for card in alike if card.id in held]
    for kind, alike in by_price.items():
        empty = max(0, kind.needed - sum(card.id in held for card in alike))
        addable = (
            card.id for card in alike if card.id not in held and not decks.clash(deck, card.id)
        )
        deck += list(islice(addable, empty))
    return decks.price(deck) or 0
