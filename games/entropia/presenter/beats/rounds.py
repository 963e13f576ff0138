"""The beats of a won round, of the deal that follows it, and of the match's finale."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.engine.presenter.staging import Beat, Mark, Picture
from games.engine.text.translation import pgettext
from games.entropia.presenter.beats.hands import into_hand
from games.entropia.presenter.faces import Face, faces_of
from games.entropia.rules import events
from games.entropia.rules.cards import Card


class SolarSystem(Struct, frozen=True):
    """What `solar_system.html` draws: a seat's name and flaring star, with its four planets."""

    seat: int
    planets: tuple[Face, ...]
    title: str
    is_finale: bool = False


def flare(won: events.RoundWon) -> Beat:
    title = pgettext("caption", "Winner of round %(round)d") % {"round": won.round}
    return _picture(1400, SolarSystem(won.seat, faces_of(won.planets), title))


def finale(won: events.RoundWon) -> Iterator[Beat]:
    marks = Mark(f"newest-{won.seat}", "settled"), Mark(f"seat-{won.seat}", "flaring")
    yield Beat(1100, marks, _caption(), won.seat, "score")
    title = pgettext("caption", "A solar system is born")
    yield _picture(2400, SolarSystem(won.seat, faces_of(won.planets), title, is_finale=True))


def deal(started: events.RoundStarted, hand: Sequence[Card], reader: int | None) -> Beat:
    own = () if reader is None else into_hand(hand, "deck", reader, reader)
    caption = pgettext("caption", "Round %(round)d begins") % {"round": started.round}
    return Beat(550, (Mark("fan", "dealt"), *own), caption, sound="lay")


def before_the_deal(beat: Beat, reader: int | None) -> Beat:
    """The true table is the next round's already, so the old one is shown and the hand hidden."""
    hidden = () if reader is None else (Mark(f"hand-{reader}", "undealt"),)
    return replace(beat, effects=(*beat.effects, *hidden), is_before=True)


def _picture(milliseconds: int, system: SolarSystem) -> Beat:
    return Beat(milliseconds, (Picture("solar_system", system),), _caption(), system.seat, "score")


def _caption() -> str:
    return pgettext("caption", "Filled all four orbits")
