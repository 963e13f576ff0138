"""Tracks what a viewer can deduce about one player's hand and deck, from the match's events."""

from collections.abc import Iterable, Sequence

from games.engine.contract import Event
from games.solarcards.rules.cards import DECK_SHAPE, DECK_SIZE, HAND_SIZE, KIND, Kind
from games.solarcards.rules.events import (
    AnomalyPlayed,
    Buried,
    CouldNotAct,
    Dealt,
    Discarded,
    Drew,
    Recovered,
    Summoned,
    Took,
)

Slot = frozenset[tuple[Kind, str | None]]
"""The possible identities of a hidden card: `(kind, id)`, or `(kind, None)` for any unseen one."""

UNSEEN: Slot = frozenset((kind, None) for kind in DECK_SHAPE)


class KnownCards:
    """Holds a `Slot` for each card of a hand and a deck. The true card always fits its slot."""

    def __init__(self, hand_size: int = HAND_SIZE, deck_size: int = DECK_SIZE - HAND_SIZE) -> None:
        self.hand = [UNSEEN] * hand_size
        self.deck = [UNSEEN] * deck_size
        self.seen: set[str] = set()

    def identity(self, card: str) -> tuple[Kind, str | None]:
        """The entry that a slot must contain for this card to fit it."""
        return KIND[card], card if card in self.seen else None

    def see_hand(self, cards: Sequence[str]) -> None:
        self.hand = self._pin(cards)

    def follow(self, event: Event, seat: int) -> None:
        """Learns from an event, if it is about this seat's hand or deck."""
        if getattr(event, "seat", None) != seat:
            return
        match event:
            case Summoned(card=card) | AnomalyPlayed(card=card) | Discarded(card=card):
                self._play(card)
            case Drew(count=count, cards=cards):
                drawn, self.deck = self.deck[:count], self.deck[count:]
                self._gain(self._pin(cards) or drawn)
            case CouldNotAct(lacking=kinds):
                self.hand = [_without_kinds(kinds, slot) for slot in self.hand]
            case Dealt(cards=cards):
                self.see_hand(cards)
            case Recovered(card=card):
                self._gain(self._pin([card]))
            case Took(card=taken):
                self.deck = _shuffled(self.deck)
                unknown = self.deck.pop()
                self._gain(self._pin([taken]) if taken else [unknown])
            case Buried(zone="hand"):
                self.hand, self.deck = [], self.deck + _shuffled(self.hand)
            case Buried(cards=cards):
                buried = _shuffled(self._pin(cards))
                self.deck += buried

    def _gain(self, slots: list[Slot]) -> None:
        self.hand += slots

    def _play(self, card: str) -> None:
        """Removes a played card's slot. That is a guess, so others that it fitted are widened."""
        identity = self.identity(card)
        lost = min((slot for slot in self.hand if identity in slot), key=len)
        self.hand.remove(lost)
        self.hand = [slot | lost if identity in slot else slot for slot in self.hand]
        self._pin([card])

    def _pin(self, cards: Sequence[str]) -> list[Slot]:
        """Gives each card a slot that only it fits, and removes it from all other slots."""
        if again := {self.identity(card) for card in cards if card in self.seen}:
            self.hand = [slot - again for slot in self.hand]
            self.deck = [slot - again for slot in self.deck]
        self.seen.update(cards)
        return [frozenset([self.identity(card)]) for card in cards]


def _shuffled(slots: Sequence[Slot]) -> list[Slot]:
    """The slots after a shuffle: each may hold what any of them held."""
    return [frozenset().union(*slots)] * len(slots)


def _without_kinds(kinds: Iterable[Kind], slot: Slot) -> Slot:
    return frozenset(identity for identity in slot if identity[0] not in kinds)
