"""The beats of the anomalies: each is held up for the other seats to read, and then acts."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.contract import Event
from games.engine.presenter.staging import CENTRE, Beat, Fly, Hold, Mark, Picture
from games.engine.text.translation import npgettext, pgettext
from games.solarcards.presenter.faces import BACK, Face, face
from games.solarcards.presenter.names import in_sentence
from games.solarcards.presenter.offers import hand_pick, table_pick
from games.solarcards.presenter.staging import flights
from games.solarcards.rules import cards
from games.solarcards.rules.events import (
    AnomalyPlayed,
    Buried,
    BuriedNothing,
    Chose,
    EclipseEnded,
    Recovered,
    Swallowed,
    Took,
)


class Loss(Struct, frozen=True):
    """What a Big Bang cost one seat."""

    seat: int
    words: str
    faces: tuple[Face, ...] = ()


def beats(run: Sequence[Event], reader: int | None) -> tuple[Beat, ...]:
    match event := run[0]:
        case AnomalyPlayed(seat, card):
            return _played(seat, card, reader)
        case Swallowed():
            return _swallowing(event, reader)
        case Recovered(seat, card):
            return _recovery(seat, card, reader)
        case Took(seat, card):
            return _taking(seat, face(card) if card else BACK)
        case EclipseEnded(seat):
            dawn = Mark(f"side-{seat}", "sc-dawning")
            return (Beat(450, (dawn,), pgettext("caption", "The Eclipse ended"), seat),)
        case Chose(seat):
            return (Beat(250, (Mark(f"name-{seat}"),)),)
        case Buried() | BuriedNothing():
            return _big_bang([each for each in run if isinstance(each, Buried | BuriedNothing)])
    return ()


def _played(seat: int, card: str, reader: int | None) -> tuple[Beat, ...]:
    played = face(card)
    caption = pgettext("caption", "%(card)s: %(effect)s") % {
        "card": played.name,
        "effect": played.summary,
    }
    held = Beat(1000, (Hold((played,), f"hand-{seat}"),), caption, seat, "lay", is_before=True)
    shown = () if seat == reader else (held,)
    if not (marks := _marks_of(seat, card)):
        return shown
    effects = (flights.of_played(seat, card, reader), *marks)
    return (*shown, Beat(1000 if card == cards.ECLIPSE else 600, effects, caption, seat))


def _marks_of(seat: int, card: str) -> tuple[Mark, ...]:
    """What an anomaly acts on. It has no marks if the events that follow show its effect."""
    match card:
        case cards.ECLIPSE:
            return (Mark(f"side-{seat}", "sc-eclipsing"),)
        case cards.SLINGSHOT | cards.WORMHOLE | cards.TIME_DILATION:
            return Mark(f"side-{seat}", "sc-charged"), Mark(f"condition-{seat}")
        case cards.GRAVITY_LENS:
            return (Mark(f"deck-{seat}", "sc-searched"),)
        case cards.BIG_BANG:
            return (Mark("side", "sc-trembling"),)
    return ()


def _swallowing(event: Swallowed, reader: int | None) -> tuple[Beat, ...]:
    target = table_pick(event.victim, event.target)
    caption = pgettext("caption", "Black Hole swallowed %(card)s") % {
        "card": in_sentence(event.target)
    }
    approach = flights.of_played(event.seat, cards.BLACK_HOLE, reader, target)
    return (
        Beat(250, (approach,), caption, is_before=True),
        Beat(1000, (Mark(target, "sc-swallowed"),), caption, sound="destroy", is_before=True),
    )


def _recovery(seat: int, card: str, reader: int | None) -> tuple[Beat, ...]:
    caption = pgettext("caption", "Recovered %(card)s") % {"card": in_sentence(card)}
    spent, faces = flights.of_played(seat, cards.NEBULA, reader), (face(card),)
    graveyard, hand = f"graveyard-{seat}", f"hand-{seat}"
    if seat == reader:
        returning = Fly(faces, graveyard, f"{hand_pick(card)} {hand}")
        return (Beat(700, (spent, returning), caption, seat, "lay"),)
    return (
        Beat(850, (spent, Hold(faces, graveyard)), caption, seat, is_before=True),
        Beat(300, (Fly(faces, CENTRE, hand),), caption, seat, "lay"),
    )


def _taking(seat: int, taken: Face) -> tuple[Beat, ...]:
    caption = pgettext("caption", "Searched the deck")
    return (
        Beat(500, (Hold((taken,), f"deck-{seat}"),), caption, seat, is_before=True),
        Beat(300, (Fly((taken,), CENTRE, f"hand-{seat}"),), caption, seat, "lay"),
    )


def _big_bang(outcomes: Sequence[Buried | BuriedNothing]) -> tuple[Beat, ...]:
    blown = (Mark(f"{e.zone}-{e.seat}", "sc-blown") for e in outcomes if isinstance(e, Buried))
    losses = Picture("losses", tuple(map(_loss, outcomes)))
    caption = pgettext("caption", "Cards went under the decks")
    return (
        Beat(850, (Picture("blast"), *blown), caption, sound="destroy", is_before=True),
        Beat(1400, (losses,), caption),
    )


def _loss(event: Buried | BuriedNothing) -> Loss:
    if isinstance(event, BuriedNothing):
        return Loss(event.seat, pgettext("caption", "Lost nothing"))
    if event.zone == "hand":
        words = npgettext("caption", "Hand: %(count)d card", "Hand: %(count)d cards", event.count)
    else:
        words = npgettext("caption", "Table: %(count)d card", "Table: %(count)d cards", event.count)
    faces = tuple(map(face, event.cards)) or (BACK,) * event.count
    return Loss(event.seat, words % {"count": event.count}, faces)
