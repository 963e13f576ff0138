"""Describes a deck for the list of decks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardgames.decks.choices import DeckChoice
from cardgames.decks.models import trial_key
from cardgames.decks.trials.results import Share
from games.engine.decks import Decks, PoolCard
from games.engine.game import AnyGame

FAN_SIZE = 3


@dataclass(frozen=True)
class Cover:
    deck: DeckChoice
    fan: list[PoolCard]
    is_over_limit: bool
    share: Share | None
    """What it won against the starter decks, if these cards have been tried."""


def covers_of(
    game: AnyGame, decks: Decks, choices: Sequence[DeckChoice], shares: Mapping[str, Share]
) -> list[Cover]:
    pool, limit = decks.pool(), decks.price_limit()
    return [
        Cover(
            deck,
            _fan(pool, deck.cards),
            is_over_limit=limit is not None and (deck.price or 0) > limit,
            share=None if deck.is_starter else shares.get(trial_key(game, deck.cards)),
        )
        for deck in choices
    ]


def _fan(pool: Sequence[PoolCard], cards: Sequence[str]) -> list[PoolCard]:
    """Picks a deck's cover cards: the first of each of its first kinds, the front one last."""
    firsts: dict[str, PoolCard] = {}
    for card in pool:
        if card.id in cards:
            firsts.setdefault(card.kind, card)
    return list(firsts.values())[:FAN_SIZE][::-1]
