"""Tracks which hidden cards a viewer can be certain of, from the events of this round."""

from collections.abc import Sequence

from games.engine.contract import Event
from games.entropia.rules import events
from games.entropia.rules.cards import HAND_SIZE, Card, kinds, without


class KnownCards:
    """Follows the cards that the viewer saw, and forgets one when it may have moved unseen."""

    def __init__(self, seats: int) -> None:
        self.hands: list[list[Card]] = [[] for _ in range(seats)]
        """For each seat, cards that it certainly holds."""
        self.drawable: tuple[Card, ...] | None = None
        """After a search or a reshuffle, the only cards that can be in the deck."""
        self._sizes = [HAND_SIZE] * seats

    def note(self, event: Event) -> None:
        match event:
            case events.Passed():
                pass
            case events.Fused(seat, fusion):
                self._lose(seat, fusion.card)
            case (
                events.Attracted(seat, card)
                | events.Annihilated(seat, card)
                | events.Cancelled(seat, card)
                | events.Discarded(seat, card)
            ):
                self._lose(seat, card)
            case events.ForcedDiscard(_, target, cards):
                self._lose(target, *cards)
            case events.TookFromDiscards(seat, card) | events.Returned(_, seat, card):
                self._gain(seat, 1, (card,))
            case _:
                self._note_secret(event)

    def _note_secret(self, event: Event) -> None:
        match event:
            case events.Drew(seat, count, cards):
                self._draw(seat, count, cards)
            case events.TookFromDeck(seat, card):
                self._draw(seat, 1, (card,) if card else ())
            case events.Reshuffled(cards) | events.DeckSearched(_, cards) if cards:
                self.drawable = cards
            case events.Dealt(seat, cards) | events.HandSeen(_, seat, cards) if cards:
                self.hands[seat] = list(cards)
            case events.TookFromHand(seat, target, _, card):
                self._hand_over(target, seat, card or self._only_kind(target))
            case events.HandsSwapped():
                self._swap(event)

    def _gain(self, seat: int, count: int, seen: tuple[Card, ...]) -> None:
        self._sizes[seat] += count
        self.hands[seat] += seen

    def _lose(self, seat: int, *cards: Card) -> None:
        self._sizes[seat] -= len(cards)
        for card in cards:
            if card in self.hands[seat]:
                self.hands[seat].remove(card)

    def _draw(self, seat: int, count: int, seen: tuple[Card, ...]) -> None:
        if self.drawable is not None:
            if count == len(self.drawable):
                seen = self.drawable
            self.drawable = without(self.drawable, *seen)
        self._gain(seat, count, seen)

    def _hand_over(self, giver: int, taker: int, card: Card | None) -> None:
        if card is not None:
            self._lose(giver, card)
            self._gain(taker, 1, (card,))
            return
        # Any one card may have gone, so of each kind one copy is no longer certain.
        self.hands[giver] = list(without(self.hands[giver], *kinds(self.hands[giver])))
        self._sizes[giver] -= 1
        self._sizes[taker] += 1

    def _only_kind(self, seat: int) -> Card | None:
        """The card that must be taken from a hand that is known to hold no other."""
        hand = self.hands[seat]
        return hand[0] if len(hand) == self._sizes[seat] and len(kinds(hand)) == 1 else None

    def _swap(self, swap: events.HandsSwapped) -> None:
        one, other, hands, sizes = swap.seat, swap.target, self.hands, self._sizes
        hands[one], hands[other] = list(swap.got or hands[other]), list(swap.gave or hands[one])
        sizes[one], sizes[other] = sizes[other], sizes[one]


def known_cards_from(seats: int, known_events: Sequence[Event]) -> KnownCards:
    """Reads the events of this round. Earlier ones tell nothing, as each round is shuffled anew."""
    start = len(known_events)
    while start and not isinstance(known_events[start - 1], events.RoundStarted):
        start -= 1
    known = KnownCards(seats)
    for event in known_events[start:]:
        known.note(event)
    return known
