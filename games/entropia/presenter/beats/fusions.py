"""The beats of a fusion and of the cancels that are stacked on it, up to its effect."""

from collections.abc import Iterator

from games.engine.contract import Event
from games.engine.presenter.staging import CENTRE, Beat, Effect, Fly, Hold, Line, Mark, Shatter
from games.engine.text.translation import pgettext
from games.entropia.presenter.beats.planets import oldest
from games.entropia.presenter.faces import face_of, name_of
from games.entropia.rules import events
from games.entropia.rules.actions import Fuse

FUSION = "fusion discard"
"""Where a fused card lands. One that nobody can answer goes straight to the discard pile."""


def chain(event: Event, reader: int | None) -> Iterator[Beat]:
    match event:
        case events.Fused(seat, fusion):
            yield from _fusion(seat, fusion, reader)
        case events.Cancelled():
            yield from _cancel(event, reader)
        case events.FusionStopped(card=card):
            caption = pgettext("caption", "%(card)s is cancelled") % {"card": name_of(card)}
            yield Beat(800, (Shatter("fusion"),), caption, sound="cancel", is_before=True)
        case events.FusionSaved(card=card):
            caption = pgettext("caption", "%(card)s goes ahead") % {"card": name_of(card)}
            yield Beat(500, (Mark("fusion"),), caption, is_before=True)


def _fusion(seat: int, fusion: Fuse, reader: int | None) -> Iterator[Beat]:
    face, source = face_of(fusion.card), f"hand-{seat}"
    facts = {"card": name_of(fusion.card), "mass": fusion.mass}
    if fusion.mass:
        caption = pgettext("caption", "Fused %(card)s at mass %(mass)d") % facts
    else:
        caption = pgettext("caption", "Fused %(card)s") % facts
    if seat != reader:
        yield Beat(1000, (Hold((face,), source),), caption, seat, "lay", is_before=True)
        source = CENTRE
    aim = _aim(fusion)
    effects = Fly((face,), source, FUSION), Mark(FUSION, "away"), *aim
    yield Beat(650 if aim else 350, effects, caption, seat, "lay" if seat == reader else None)


def _aim(fusion: Fuse) -> tuple[Effect, ...]:
    if fusion.mass:
        return (Mark(f"mass-{fusion.mass}", "aimed"),)
    if fusion.target is None:
        return ()
    if fusion.planet is None:
        return Line(FUSION, f"fan-{fusion.target}"), Mark(f"seat-{fusion.target}", "hit")
    place = oldest(fusion.target, fusion.planet)
    return Line(FUSION, place), Mark(place, "aimed")


def _cancel(event: events.Cancelled, reader: int | None) -> Iterator[Beat]:
    seat, faces, source = event.seat, (face_of(event.card),), f"hand-{event.seat}"
    caption = pgettext("caption", "Answered %(card)s") % {"card": name_of(event.against)}
    if seat != reader:
        yield Beat(750, (Hold(faces, source),), caption, seat, "lay", is_before=True)
        source = CENTRE
    landing = Fly(faces, source, "chain-top"), Mark("chain-top", "struck")
    yield Beat(450, landing, caption, seat, "cancel", is_before=True)
