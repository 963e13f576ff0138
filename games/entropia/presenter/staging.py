"""What each move looks like on the table. The modules of `beats` stage its events."""

from collections.abc import Sequence

from games.engine.contract import Event
from games.engine.presenter.staging import Beat
from games.engine.text.translation import cached_per_language
from games.entropia.presenter.beats import fusions, hands, planets, rounds
from games.entropia.presenter.faces import Face, faces_of
from games.entropia.rules import events
from games.entropia.rules.cards import Card


def beats(move: Sequence[Event], seat: int | None) -> Sequence[Beat]:
    return _beats_of_move(tuple(move), seat)


def cards(event: Event) -> Sequence[Face]:
    return faces_of(card for card in _named_cards(event) if card)


def is_outcome(event: Event) -> bool:
    return isinstance(
        event, events.ForcedDiscard | events.HandSeen | events.TookFromHand | events.HandsSwapped
    )


@cached_per_language
def _beats_of_move(move: tuple[Event, ...], reader: int | None) -> tuple[Beat, ...]:
    won = next((event for event in move if isinstance(event, events.RoundWon)), None)
    staged: list[Beat] = []
    for event in move:
        staged += _beats_of_event(event, reader)
        if not won:
            staged += planets.settling(event)
    if losses := [event for event in move if isinstance(event, events.Destroyed)]:
        staged.append(planets.destruction(losses))

    started = next((event for event in move if isinstance(event, events.RoundStarted)), None)
    if started is None:
        return (*staged, *rounds.finale(won)) if won else tuple(staged)
    if won:
        staged = [rounds.before_the_deal(beat, reader) for beat in (*staged, rounds.flare(won))]
    dealt = (event for event in move if isinstance(event, events.Dealt) and event.seat == reader)
    hand = [card for event in dealt for card in event.cards]
    return (*staged, rounds.deal(started, hand, reader))


@cached_per_language
def _beats_of_event(event: Event, reader: int | None) -> tuple[Beat, ...]:
    return (
        *fusions.chain(event, reader),
        *planets.moves(event, reader),
        *hands.gains(event, reader),
        *hands.losses(event),
    )


def _named_cards(event: Event) -> Sequence[Card | None]:
    match event:
        case events.Fused(fusion=fusion):
            return fusion.card, fusion.planet
        case events.Annihilated():
            return event.card, event.planet
        case events.Cancelled():
            return event.card, event.against
        case events.Returned() | events.Destroyed() | events.Seized():
            return (event.planet,)
        case events.Dealt() | events.Drew() | events.ForcedDiscard() | events.HandSeen():
            return event.cards
        case events.HandsSwapped():
            return event.gave + event.got
        case events.RoundWon():
            return event.planets
    return (getattr(event, "card", None),)
