"""The beats in which cards enter and leave hands. A card that the reader may not know is a back."""

from collections.abc import Iterator, Sequence

from games.engine.contract import Event
from games.engine.presenter.staging import CENTRE, Beat, Effect, Fly, Hold, Line, Mark
from games.engine.text.translation import npgettext, pgettext
from games.entropia.presenter.faces import BACK, face_of, faces_of, lost_face_of, name_of
from games.entropia.rules import events
from games.entropia.rules.cards import Card, kinds

SOME_BACKS = (BACK,) * 3
"""Stands for cards whose number the event does not give."""


def gains(event: Event, reader: int | None) -> Iterator[Beat]:
    match event:
        case events.Drew(seat, count, cards):
            caption = npgettext("caption", "Drew %(count)d card", "Drew %(count)d cards", count) % {
                "count": count
            }
            flights = into_hand(cards, "deck", seat, reader) or _backs(count, "deck", seat)
            yield Beat(450 + 100 * count, flights, caption, seat, "lay")
        case events.Reshuffled():
            flight = Fly(SOME_BACKS, "discard", "deck")
            yield Beat(500, (flight,), pgettext("caption", "The discards become the deck"))
        case events.DeckSearched(seat):
            yield Beat(500, (Mark("deck"),), pgettext("caption", "Searched the deck"), seat)
        case events.TookFromDeck(seat, card):
            yield _taking(card, "deck", seat, reader)
        case events.TookFromDiscards(seat, card):
            yield _taking(card, "discard", seat, reader)
        case events.TookFromHand(seat, target, card=card):
            yield _taking(card, f"hand-{target}", seat, reader, Mark(f"seat-{target}", "hit"))
        case events.HandsSwapped():
            yield _swap(event, reader)


def losses(event: Event) -> Iterator[Beat]:
    match event:
        case events.Discarded(seat, card):
            flight = Fly((face_of(card),), f"hand-{seat}", "discard")
            caption = pgettext("caption", "Discarded %(card)s") % {"card": name_of(card)}
            yield Beat(650, (flight,), caption, seat, "lay", is_before=True)
        case events.ForcedDiscard(target=target, cards=cards):
            faces = tuple(map(lost_face_of, cards))
            count, hit = len(cards), Mark(f"seat-{target}", "hit")
            caption = npgettext(
                "caption", "Lost %(count)d card at random", "Lost %(count)d cards at random", count
            ) % {"count": count}
            yield Beat(850, (Hold(faces, f"hand-{target}"), hit), caption, target, "destroy")
            yield Beat(300, (Fly(faces, CENTRE, "discard"), hit), caption, target)
        case events.HandSeen(seat, target):
            look = Line(f"star-{seat}", f"fan-{target}"), Mark(f"seat-{target}", "hit")
            yield Beat(700, look, pgettext("caption", "Looked through a hand"), seat)
        case events.FoundNothing(target=target):
            yield Beat(
                700,
                (Mark(f"seat-{target}", "hit"),),
                pgettext("caption", "No cards to lose"),
                target,
            )


def into_hand(
    cards: Sequence[Card], source: str, seat: int, reader: int | None
) -> tuple[Effect, ...]:
    """Flies cards to a hand. The reader's own go each to its place, which is empty meanwhile."""
    if seat != reader:
        return (Fly(faces_of(cards), source, f"hand-{seat}"),) if cards else ()
    effects: list[Effect] = []
    for card in kinds(cards):
        place = f"held-{seat}-{card} hand-{seat}"
        effects += Fly((face_of(card),) * cards.count(card), source, place), Mark(place, "away")
    return tuple(effects)


def _backs(count: int, source: str, seat: int) -> tuple[Effect, ...]:
    return (Fly((BACK,) * count, source, f"hand-{seat}"),)


def _taking(card: Card | None, source: str, seat: int, reader: int | None, *more: Effect) -> Beat:
    if card is None:
        return Beat(
            800, (*_backs(1, source, seat), *more), pgettext("caption", "Took a card"), seat, "lay"
        )
    caption = pgettext("caption", "Took %(card)s") % {"card": name_of(card)}
    return Beat(800, (*into_hand((card,), source, seat, reader), *more), caption, seat, "lay")


def _swap(swap: events.HandsSwapped, reader: int | None) -> Beat:
    effects: list[Effect] = [Mark(f"seat-{swap.target}", "hit")]
    gifts = (swap.seat, swap.target, swap.gave), (swap.target, swap.seat, swap.got)
    for giver, taker, cards in gifts:
        if reader in (giver, taker):
            effects += into_hand(cards, f"hand-{giver}", taker, reader)
        else:
            effects.append(Fly(SOME_BACKS, f"star-{giver}", f"star-{taker}"))
    return Beat(900, tuple(effects), pgettext("caption", "Swapped hands"), swap.seat, "lay")
