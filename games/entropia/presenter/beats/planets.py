"""The beats in which planets enter and leave orbits. Of two like planets, the older leaves."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engine.contract import Event
from games.engine.presenter.staging import CENTRE, Beat, Fly, Hold, Line, Mark, Shatter
from games.engine.text.translation import npgettext, pgettext
from games.entropia.presenter.faces import face_of, globe_of, name_of
from games.entropia.rules import events
from games.entropia.rules.cards import PLANETS, PLANETS_TO_WIN, Card


def moves(event: Event, reader: int | None) -> Iterator[Beat]:
    match event:
        case events.Attracted():
            yield from _attraction(event, reader)
        case events.Seized(seat, target, planet):
            place = oldest(target, planet)
            flight = Fly((globe_of(planet),), place, f"vacant-{seat}")
            effects = flight, Mark(place, "away"), Mark(f"seat-{target}", "hit")
            caption = pgettext("caption", "Seized %(card)s") % {"card": name_of(planet)}
            yield Beat(800, effects, caption, seat, "lay", is_before=True)
        case events.Returned(_, target, planet):
            place = oldest(target, planet)
            flight = Fly((face_of(planet),), place, f"hand-{target}")
            effects = flight, Mark(place, "away"), Mark(f"seat-{target}", "hit")
            caption = pgettext("caption", "Had to take back %(card)s") % {"card": name_of(planet)}
            yield Beat(800, effects, caption, target, "cancel", is_before=True)
        case events.Annihilated():
            yield from _annihilation(event)


def settling(event: Event) -> Iterator[Beat]:
    """The planet that has just arrived, on the table as it is after the move."""
    if not isinstance(event, events.Attracted | events.Seized):
        return
    if isinstance(event, events.Attracted):
        facts = {"count": event.planets, "goal": PLANETS_TO_WIN}
        caption = pgettext("caption", "Filled orbit %(count)d of %(goal)d") % facts
    else:
        caption = pgettext("caption", "Seized %(card)s") % {"card": name_of(event.planet)}
    yield Beat(400, (Mark(f"newest-{event.seat}", "settled"),), caption, event.seat, "score")


def destruction(losses: Sequence[events.Destroyed]) -> Beat:
    """All the planets that one fusion destroyed break up together."""
    copies = Counter((loss.target, loss.planet) for loss in losses)
    # Only a Dying Giant takes two like planets, and it takes every one.
    shards = (
        Shatter(oldest(seat, planet) if count == 1 else f"planet-{seat}-{planet}")
        for (seat, planet), count in copies.items()
    )
    hits = (Mark(f"seat-{seat}", "hit") for seat in sorted({loss.target for loss in losses}))
    count = len(losses)
    if count == 1:
        seat, caption = losses[0].target, _lost(losses[0].planet)
    else:
        seat = losses[0].seat
        caption = npgettext(
            "caption", "Destroyed %(count)d planet", "Destroyed %(count)d planets", count
        ) % {"count": count}
    return Beat(850, (*shards, *hits), caption, seat, "destroy", is_before=True)


def oldest(seat: int, planet: Card) -> str:
    return f"oldest-{seat}-{planet}"


def _attraction(event: events.Attracted, reader: int | None) -> Iterator[Beat]:
    """A card whose effect follows is held large first. A fourth planet's effect is skipped."""
    seat, card, source = event.seat, event.card, f"hand-{event.seat}"
    caption = pgettext("caption", "Attracted %(card)s") % {"card": name_of(card)}
    has_effect = PLANETS[card].trigger == "attraction" and event.planets < PLANETS_TO_WIN
    if has_effect and seat != reader:
        yield Beat(1000, (Hold((face_of(card),), source),), caption, seat, is_before=True)
        source = CENTRE
    flight = Fly((globe_of(card),), source, f"vacant-{seat}")
    yield Beat(550, (flight,), caption, seat, "lay", is_before=True)


def _annihilation(event: events.Annihilated) -> Iterator[Beat]:
    """The card is hurled as a bare planet, since its text plays no part."""
    seat, globe = event.seat, globe_of(event.card)
    star, place = f"star-{seat}", oldest(event.target, event.planet)
    caption = pgettext("caption", "Annihilated with %(card)s") % {"card": name_of(event.card)}
    aimed, line = Mark(place, "aimed"), Line(star, place, f"{globe.mass} = {globe.mass}")
    aim = line, Fly((globe,), f"hand-{seat}", star), aimed
    yield Beat(950, aim, caption, seat, "lay", is_before=True)
    yield Beat(250, (Fly((globe,), star, place), aimed), caption, seat, is_before=True)
    blow = Shatter(place), Mark(f"seat-{event.target}", "hit")
    yield Beat(800, blow, _lost(event.planet), event.target, "destroy", is_before=True)


def _lost(planet: Card) -> str:
    return pgettext("caption", "Lost %(card)s") % {"card": name_of(planet)}
