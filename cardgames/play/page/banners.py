"""Chooses the banners above the board, such as "A live match is waiting for you"."""

from dataclasses import dataclass

from django.utils import timezone

from cardgames.matches.timing import silence
from cardgames.matches.timing.clocks import Clock
from cardgames.matches.timing.countdowns import Countdown, countdown_for
from cardgames.play.page.scene import Scene


@dataclass(frozen=True)
class Banners:
    scene: Scene

    @property
    def templates(self) -> list[str]:
        """The partials of `banners.html` that apply."""
        scene = self.scene
        applies = {
            "called": scene.waiting_elsewhere.arrivals,
            "expected": self.expected_names,
            "pause": scene.countdown and scene.countdown.paused_until,
            "stand_in": self._can_take_seat_back,
            "missed": scene.is_playing and scene.own_status and scene.own_status.missed_turns,
            "silence": scene.is_playing and self._may_end_silence,
        }
        return [f"play/banners.html#{name}" for name, does in applies.items() if does]

    @property
    def expected_names(self) -> list[str]:
        """The players who have yet to open a live match."""
        named = zip(self.scene.update.seats, self.scene.roster.reader.names, strict=True)
        return [name for status, name in named if status.is_expected]

    @property
    def arrival_countdown(self) -> Countdown | None:
        """The time left before the match is cancelled, unless the expected players arrive."""
        seats = self.scene.roster.seats
        return countdown_for(None, Clock.LIVE, seats, [seat.arrive_by for seat in seats])

    @property
    def _can_take_seat_back(self) -> bool:
        scene = self.scene
        return scene.seat is not None and not (scene.is_playing or scene.is_out or scene.result)

    @property
    def _may_end_silence(self) -> bool:
        scene = self.scene
        # The roster's seats are stale once a move has been made since they were loaded.
        is_as_loaded = scene.roster.match.last_move == scene.number and not scene.buttons
        return is_as_loaded and silence.is_long_silent(scene.roster.seats, timezone.now())
