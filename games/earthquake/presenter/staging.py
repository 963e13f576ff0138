"""What each move looks like on the table."""

from collections.abc import Iterator, Sequence

from games.earthquake.presenter.faces import Face, face_of, faces_of
from games.earthquake.presenter.names import set_name
from games.earthquake.rules.events import SetPlayed, SpecialPlayed
from games.engine.contract import Event
from games.engine.staging import CENTRE, Beat, Count, Fly, Hold, Mark, Shatter


def beats(events: Sequence[Event], seat: int | None) -> list[Beat]:
    return [beat for event in events for beat in _beats_of(event)]


def cards(event: Event) -> Sequence[Face]:
    match event:
        case SetPlayed(played=played):
            return faces_of(played)
        case SpecialPlayed(card=card):
            return (face_of(card),)
    return ()


def _beats_of(event: Event) -> Iterator[Beat]:
    match event:
        case SetPlayed(seat, played, on_table, points):
            flight = Fly(faces_of(played), f"hand-{seat}", f"sets-{seat}")
            yield Beat(500, (flight,), set_name(played), seat, "lay", is_before=True)
            scoring = Mark(f"suit-{played.suit}"), Count(f"score-{seat}", points)
            yield Beat(900, scoring, f"{played.size} × {on_table} = {points}", seat, "score")
        case SpecialPlayed(seat, card, swept=swept):
            face = face_of(card)
            yield Beat(1100, (Hold((face,), f"hand-{seat}"),), face.text, seat, "lay", True)
            if swept:
                yield Beat(700, (Shatter("set"),), sound="destroy", is_before=True)
            yield Beat(300, (Fly((face,), CENTRE, "discard"),))
