"""What each move looks like on the table, and which cards the log shows for it."""

from collections.abc import Sequence
from itertools import dropwhile, groupby

from games.engine.contract import Event
from games.engine.presenter.staging import Beat
from games.engine.text.translation import cached_per_language
from games.solarcards.presenter.faces import Face, face
from games.solarcards.presenter.staging import anomalies, finales, plays
from games.solarcards.rules.events import (
    EVENT_TYPES,
    AnomalyPlayed,
    Attacked,
    Buried,
    BuriedNothing,
    CouldNotAct,
    Defended,
    Discarded,
    Drew,
    LeftAlone,
    Recovered,
    Stood,
    Summoned,
    Swallowed,
    Took,
)


def beats(events: Sequence[Event], seat: int | None) -> list[Beat]:
    ours = (event for event in events if isinstance(event, EVENT_TYPES))
    # A move that opens with `CouldNotAct` is a discard or follows one, and the discard says it.
    staged = dropwhile(lambda event: isinstance(event, CouldNotAct), ours)
    return [beat for _kind, run in groupby(staged, _kind_of) for beat in _beats(tuple(run), seat)]


def cards(event: Event) -> Sequence[Face]:
    return tuple(map(face, _named_in(event)))


def is_outcome(event: Event) -> bool:
    return isinstance(event, Buried)


def _kind_of(event: Event) -> type[Event]:
    return Buried if isinstance(event, BuriedNothing) else type(event)


@cached_per_language
def _beats(run: tuple[Event, ...], reader: int | None) -> tuple[Beat, ...]:
    """The beats of neighbouring events of one kind, which are shown together."""
    return plays.beats(run, reader) or anomalies.beats(run, reader) or finales.beats(run[0])


def _named_in(event: Event) -> tuple[str, ...]:
    match event:
        case Summoned(card=card, sacrificed=paid):
            return (*paid, card)
        case Attacked(card=card, target=target):
            return (target, card)
        case Defended(defender=defender, card=card):
            return (card, defender)
        case Swallowed(target=target):
            return (target,)
        case Drew(cards=named) | Buried(zone="table", cards=named):
            return named
        case AnomalyPlayed() | Discarded() | LeftAlone() | Recovered() | Stood() | Took():
            return (event.card,) if event.card else ()
    return ()
