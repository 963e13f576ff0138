"""The lines of the log and the recap: a sentence, whose it is, and the cards that it names."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from hashlib import blake2s

from msgspec import Struct
from msgspec.structs import replace

from cardgames.matches.history.narration import sentence_of, with_stand_ins
from games.engine.contract import Event
from games.engine.game import AnyGame
from games.engine.presenter.interface import Consequences, Reader
from games.engine.presenter.staging import Face
from games.engine.text.translation import cached_per_language


class Chip(Struct, frozen=True, cache_hash=True):
    """A card that a line names, and how many of that name."""

    face: Face
    copies: int

    @property
    def key(self) -> str:
        """Names the face on every server alike, so that a page needs each face only once."""
        return blake2s(repr(self.face).encode(), digest_size=5).hexdigest()


class LogLine(Struct, frozen=True, cache_hash=True):
    move: int
    text: str
    seat: int | None
    chips: tuple[Chip, ...]
    is_consequence: bool = False

    @property
    def seat_class(self) -> str:
        return "" if self.seat is None else f"seat-{self.seat}"


def actor_of(event: Event) -> int | None:
    """The seat that an event is about. A deal or a shuffle is nobody's."""
    return getattr(event, "seat", None)


def lines_of_move(
    game: AnyGame, number: int, events: Sequence[Event], reader: Reader
) -> list[LogLine]:
    """A line for each event that has a sentence. Pass only events that the reader may know.

    A line that tells a consequence of the one before takes that line's seat.
    """
    reader = with_stand_ins(reader, events)
    lines: list[LogLine] = []
    for line in filter(None, (_line_of(game, number, event, reader) for event in events)):
        lines.append(replace(line, seat=lines[-1].seat) if lines and line.is_consequence else line)
    return lines


def joined(lines: Sequence[LogLine]) -> LogLine:
    """Several lines as one, with the move and the seat of the first."""
    if len(lines) == 1:
        return lines[0]
    chips: dict[str, Chip] = {}
    for chip in (chip for line in lines for chip in line.chips):
        chips.setdefault(chip.face.name, chip)
    text = " ".join(line.text for line in lines)
    return LogLine(lines[0].move, text, lines[0].seat, tuple(chips.values()))


# Cached, since the log and the recap hold the same lines.
@cached_per_language
def _line_of(game: AnyGame, number: int, event: Event, reader: Reader) -> LogLine | None:
    if not (text := sentence_of(game, event, reader)):
        return None
    presenter = _consequences_of(game)
    is_consequence = presenter is not None and presenter.is_consequence(event)
    return LogLine(number, text, actor_of(event), _chips_of(game, event), is_consequence)


# Cached, since checking a protocol is slow.
@cache
def _consequences_of(game: AnyGame) -> Consequences | None:
    return game.presenter if isinstance(game.presenter, Consequences) else None


@cached_per_language
def _chips_of(game: AnyGame, event: Event) -> tuple[Chip, ...]:
    faces = game.staging.cards(event) if game.staging else ()
    first_of_name = {face.name: face for face in reversed(faces)}
    copies = Counter(face.name for face in faces if face.name)
    return tuple(Chip(first_of_name[name], count) for name, count in copies.items())
