"""The builder's search. It finds every card that an import of the same words takes or suggests."""

from collections.abc import Sequence

from games.engine.decks import Decks, PoolCard
from games.engine.text.name_matching import nearest, normalise

MAX_SEARCH_LENGTH = 200


def search(decks: Decks, pool: Sequence[PoolCard], typed: str) -> list[PoolCard]:
    """Returns the cards whose name or description matches, or else those with the nearest names."""
    typed = typed[:MAX_SEARCH_LENGTH]
    words = [spelt for word in typed.split() if (spelt := normalise(word))]
    if not words:
        return list(pool)
    found = {card.id for card in pool if all(_has(card, word) for word in words)}
    found.update(decks.read(typed).cards)
    found = found or set(nearest(typed, {card.id: _names(card) for card in pool}))
    return [card for card in pool if card.id in found]


def _has(card: PoolCard, word: str) -> bool:
    return any(word in normalise(name) for name in _names(card)) or any(
        normalise(each).startswith(word) for each in card.about.split()
    )


def _names(card: PoolCard) -> tuple[str, ...]:
    return (card.name, *card.other_names)
