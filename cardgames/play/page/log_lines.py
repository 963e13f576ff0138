"""The lines of the log and the recap: a sentence, whose it is, and the cards that it names."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2s

from msgspec import Struct
from msgspec.structs import replace

from cardgames.matches.history.narration import sentence_of, with_stand_ins
from games.engine.contract import Event
from games.engine.game import AnyGame
from games.engine.presenter import Reader
from games.engine.staging import Face
from games.engine.translation import cached_per_language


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

    A sentence that does not name its seat tells an outcome of the line before, and goes with it.
    """
    reader = with_stand_ins(reader, events)
    lines: list[LogLine] = []
    for line in filter(None, (_line_of(game, number, event, reader) for event in events)):
        is_outcome = lines and line.seat is not None and reader.subject(line.seat) not in line.text
        lines.append(replace(line, seat=lines[-1].seat) if is_outcome else line)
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
    text = sentence_of(game, event, reader)
    return LogLine(number, text, actor_of(event), _chips_of(game, event)) if text else None


@cached_per_language
def _chips_of(game: AnyGame, event: Event) -> tuple[Chip, ...]:
    faces = game.staging.cards(event) if game.staging else ()
    first_of_name = {face.name: face for face in reversed(faces)}
    copies = Counter(face.name for face in faces if face.name)
    return tuple(Chip(first_of_name[name], count) for name, count in copies.items())
