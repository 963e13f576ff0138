"""Works out how long a tournament will take, and a length of round that suits it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from cardgames.lobby.tables.likely_length import playing_time
from cardgames.matches.timing.clocks import LIVE_CLOCKS, TIME_TO_ARRIVE
from cardgames.tournaments.formats.results import Format
from cardgames.tournaments.formats.rounds import round_count
from cardgames.tournaments.limits import pace_of
from cardgames.tournaments.models import MAX_ROUNDS_AT_ONCE, Tournament
from games.engine.game import AnyGame

LIVE_LENGTHS = tuple(timedelta(minutes=n) for n in (10, 15, 20, 30, 45, 60, 90, 120, 180, 240))
SLOW_LENGTHS = tuple(timedelta(days=n) for n in (3, 7, 14, 21, 30, 45, 60, 90))
MONTH = timedelta(days=30)

# Our guesses, as multiples of an average match.
SLOWEST_TABLE = 1.5
"""A round lasts as long as its slowest table."""
TIGHT_ROUND = 1.2
"""In a shorter round than this, many matches would be finished by bots."""
ROOMY_LIVE_ROUND = 2


@dataclass(frozen=True)
class Plan:
    """The settings that decide how long a tournament takes."""

    game: AnyGame
    options: Sequence[str]
    table_size: int
    clock: str
    format: Format
    players: int
    cycles: int = 1
    is_all_at_once: bool = False
    chosen_rounds: int | None = None
    chosen_length: timedelta | None = None

    @classmethod
    def of(cls, tournament: Tournament, players: int) -> "Plan":
        return cls(
            tournament.game,
            tournament.options,
            tournament.table_size,
            tournament.clock,
            Format(tournament.format),
            players,
            tournament.cycles,
            tournament.is_all_at_once,
            tournament.round_count,
            tournament.round_length,
        )

    @property
    def is_live(self) -> bool:
        return self.clock in LIVE_CLOCKS

    @property
    def match_length(self) -> timedelta:
        return playing_time(self.game, self.options, self.table_size, self.clock)

    @property
    def rounds(self) -> int:
        usual = round_count(self.format, self.players, self.table_size, self.cycles)
        return self.chosen_rounds or usual

    @property
    def round_length(self) -> timedelta:
        return self.chosen_length or self._suitable_length()

    @property
    def likely_time(self) -> timedelta:
        return self._total(min(self.match_length * SLOWEST_TABLE, self._stage_length))

    @property
    def longest_time(self) -> timedelta:
        return self._total(self._stage_length)

    @property
    def is_tight(self) -> bool:
        return self._stage_length < self.match_length * TIGHT_ROUND

    @property
    def has_waves(self) -> bool:
        return self.is_all_at_once and self._stages > 1

    @property
    def _stages(self) -> int:
        return ceil(self.rounds / MAX_ROUNDS_AT_ONCE) if self.is_all_at_once else self.rounds

    @property
    def _stage_length(self) -> timedelta:
        return self.round_length / self._stages if self.is_all_at_once else self.round_length

    def _total(self, each: timedelta) -> timedelta:
        pause = timedelta() if self.is_all_at_once else pace_of(self.clock).between_rounds
        return each * self._stages + pause * (self._stages - 1)

    def _suitable_length(self) -> timedelta:
        """A round ends as soon as its last match does, so room to spare costs nothing."""
        if self.is_live:
            lengths, wanted = LIVE_LENGTHS, self.match_length * ROOMY_LIVE_ROUND + TIME_TO_ARRIVE
        elif self.is_all_at_once:
            needed = self.match_length * TIGHT_ROUND * self._stages
            lengths, wanted = SLOW_LENGTHS, max(MONTH, needed)
        else:
            lengths, wanted = SLOW_LENGTHS, self.match_length * SLOWEST_TABLE
        return next((length for length in lengths if length >= wanted), lengths[-1])
