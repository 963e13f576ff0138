"""The recap: a row for each move since the reader's last turn."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop
from msgspec import Struct

from cardgames.matches.updates import Entry, Update
from cardgames.play.page.log_lines import LogLine, actor_of, joined, lines_of_move
from games.engine.contract import Event
from games.engine.game import AnyGame
from games.engine.presenter.interface import Reader
from games.engine.presenter.staging import Face
from games.engine.text.translation import cached_per_language

MAX_ROWS = 40
# Playing the recap replays the match from its deal, so this bounds what one request can cost.
MAX_MOVES_REPLAYED = 2000


class Recap(Struct, frozen=True):
    title: str
    """Untranslated."""
    rows: Sequence[LogLine]
    is_shortened: bool
    """Whether earlier rows were left to the log."""
    to_play: Sequence[Entry]
    """The moves that can be played again on the table."""

    @property
    def latest(self) -> LogLine:
        return self.rows[-1]

    @property
    def latest_face(self) -> Face | None:
        return next((chip.face for chip in self.latest.chips), None)

    @property
    def length(self) -> int:
        return len(self.rows)

    @property
    def can_be_played(self) -> bool:
        return bool(self.to_play)


def recap_of(game: AnyGame, update: Update, reader: Reader, *, is_playing: bool) -> Recap | None:
    """The moves since the reader's last turn, or for a spectator the latest. `None` if none."""
    own_move = update.recap_from if is_playing and update.recap_from else None
    entries = [entry for entry in update.entries if entry.number >= update.recap_from]
    told = (_row_of(game, entry, reader, entry.number == own_move) for entry in entries)
    rows = [row for row in told if row]
    if not rows:
        return None
    is_playable = game.staging is not None and update.sight.number <= MAX_MOVES_REPLAYED
    to_play = [each for each in entries if each.number not in (0, own_move)] if is_playable else []
    title = _title(is_playing=is_playing, has_moved=own_move is not None)
    return Recap(title, rows[-MAX_ROWS:], len(rows) > MAX_ROWS, to_play)


def _title(*, is_playing: bool, has_moved: bool) -> str:
    if not is_playing:
        return gettext_noop("Latest")
    return gettext_noop("Since your last turn") if has_moved else gettext_noop("So far")


# Cached, since a move stays in the recap for several updates.
@cached_per_language
def _row_of(game: AnyGame, entry: Entry, reader: Reader, is_own: bool) -> LogLine | None:
    news = [
        event
        for event in entry.events
        if not (is_own or _is_secret_of(reader.seat, event))
        or (game.staging and game.staging.is_outcome(event))
    ]
    lines = lines_of_move(game, entry.number, news, reader)
    return joined(lines) if lines else None


def _is_secret_of(seat: int | None, event: Event) -> bool:
    return actor_of(event) == seat and event.seen_by(None) != event
