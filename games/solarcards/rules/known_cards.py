"""What a match's events tell of the cards in one player's hand and deck."""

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
"""What one hidden card may be: cards seen before, and with `None` any unseen card of a kind."""

UNSEEN: Slot = frozenset((kind, None) for kind in DECK_SHAPE)


class Clues:
    """A slot for each hidden card. The card that is really there always fits its slot."""

    def __init__(self, hand_size: int = HAND_SIZE, deck_size: int = DECK_SIZE - HAND_SIZE) -> None:
        self.hand = [UNSEEN] * hand_size
        self.deck = [UNSEEN] * deck_size
        self.seen: set[str] = set()

    def guise(self, card: str) -> tuple[Kind, str | None]:
        """What a slot holds if this card fits it."""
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
                self.hand = [_barring(kinds, slot) for slot in self.hand]
            case Dealt(cards=cards):
                self.see_hand(cards)
            case Recovered(card=card):
                self._gain(self._pin([card]))
            case Took(card=taken):
                self.deck = _mixed(self.deck)
                unknown = self.deck.pop()
                self._gain(self._pin([taken]) if taken else [unknown])
            case Buried(zone="hand"):
                self.hand, self.deck = [], self.deck + _mixed(self.hand)
            case Buried(cards=cards):
                buried = _mixed(self._pin(cards))
                self.deck += buried

    def _gain(self, slots: list[Slot]) -> None:
        self.hand += slots

    def _play(self, card: str) -> None:
        """Which slot it left is unknown, so any that it fitted may hold what the lost one held."""
        guise = self.guise(card)
        lost = min((slot for slot in self.hand if guise in slot), key=len)
        self.hand.remove(lost)
        self.hand = [slot | lost if guise in slot else slot for slot in self.hand]
        self._pin([card])

    def _pin(self, cards: Sequence[str]) -> list[Slot]:
        """A slot for each card alone. No other slot can hold it any longer."""
        if again := {self.guise(card) for card in cards if card in self.seen}:
            self.hand = [slot - again for slot in self.hand]
            self.deck = [slot - again for slot in self.deck]
        self.seen.update(cards)
        return [frozenset([self.guise(card)]) for card in cards]


def _mixed(slots: Sequence[Slot]) -> list[Slot]:
    """After a shuffle, each may hold what any of them held."""
    return [frozenset().union(*slots)] * len(slots)


def _barring(kinds: Iterable[Kind], slot: Slot) -> Slot:
    return frozenset(guise for guise in slot if guise[0] not in kinds)
