"""The view model of the match page."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self

import msgspec
from django.db import OperationalError
from django.utils.functional import cached_property

from cardgames.common.i18n.fast_translation import gettext as _
from cardgames.matches import updates
from cardgames.matches.models import Match
from cardgames.matches.timing import live_clocks
from cardgames.matches.timing.countdowns import Countdown, countdown_for
from cardgames.matches.updates import Entry, SeatStatus, Update
from cardgames.matches.waiting import WaitingMatches, waiting_for
from cardgames.play import presence
from cardgames.play.page import logs
from cardgames.play.page.buttons import Button, ShownHint, buttons_for
from cardgames.play.page.nameplates import Nameplate, nameplates_for
from cardgames.play.page.recap import Recap, recap_of
from cardgames.play.page.result import Result, result_of
from cardgames.play.page.roster import Roster, load_roster
from cardgames.play.page.staged_moves import draw_staged_moves
from games.engine.game import AnyGame, StandingOrder

# A page that has been away for more moves than this is redrawn without animation.
MAX_ANIMATED_MOVES = 8


@dataclass(frozen=True)
class Scene:
    """All that the match page's templates show to one reader. Rendering it takes no query."""

    roster: Roster
    update: Update
    first_move: int
    """The first move that the reader's page has not drawn. 0 for a whole page."""
    online: frozenset[int]
    result: Result | None = None
    waiting_elsewhere: WaitingMatches = field(default_factory=WaitingMatches)
    """The reader's other matches that are waiting for them. `load` leaves them out."""

    @classmethod
    def load(cls, match_id: str, user_id: int | None, first_move: int = 0) -> Self:
        roster = load_roster(match_id, user_id)
        end = roster.match.last_move + 1
        first_move = min(first_move, end)
        first_logged = logs.left_out(first_move, end).stop
        update = updates.read(roster.match, roster.seats, roster.own_seat, first_logged)
        return cls(roster, update, first_move, presence.online(match_id), result_of(roster, update))

    @classmethod
    def visit(cls, match_id: str, user_id: int | None, first_move: int = 0) -> Self:
        """Loads the scene for a request, which also counts as activity for a live clock."""
        scene = cls.load(match_id, user_id, first_move)
        if scene.record_activity():
            scene = cls.load(match_id, user_id, first_move)
        waiting = waiting_for(user_id).without(match_id) if user_id else WaitingMatches()
        return replace(scene, waiting_elsewhere=waiting)

    def after(self, update: Update) -> Self | None:
        """Returns the scene with an update applied, or None if it must be loaded again instead."""
        ending, is_next = update.sight.ending, update.entries[0].number == self.number + 1
        # Any other ending may come of a ban or a deletion, which changes who is at the table.
        if not is_next or (ending and ending.ended != "played"):
            return None
        kept = self._since(min(self.first_move, update.recap_from))
        merged = msgspec.structs.replace(update, entries=(*kept, *update.entries))
        return replace(self, update=merged)

    def with_result(self) -> Self:
        """Adds the result to a match just played to its end, with fewer queries than `load`."""
        match = copy(self.roster.match)
        match.last_move, match.ended = self.number, Match.Ended.PLAYED
        roster = replace(self.roster, match=match)
        result = result_of(roster, self.update, has_just_ended=True)
        return replace(self, roster=roster, result=result)

    @cached_property
    def game(self) -> AnyGame:
        return self.roster.match.game

    @property
    def number(self) -> int:
        return self.update.sight.number

    @property
    def decision_number(self) -> int:
        return self.update.sight.decision.number

    @property
    def seat(self) -> int | None:
        return self.update.sight.seat

    @property
    def own_status(self) -> SeatStatus | None:
        return None if self.seat is None else self.update.seats[self.seat]

    @cached_property
    def is_playing(self) -> bool:
        """Whether the reader still has moves of their own to make in this match."""
        return bool(self.own_status and not self.own_status.has_bot and not self.result)

    @property
    def is_out(self) -> bool:
        """Whether the reader has resigned, and the others play on."""
        return self.seat in self.update.sight.resigned and not self.result

    @property
    def is_live(self) -> bool:
        return self.roster.match.is_live and not self.update.sight.ending

    def record_activity(self) -> bool:
        """Tells a live clock that this player is here. Returns whether the scene is now stale."""
        if self.own_status is None or self.seat is None or not self.is_live:
            return False
        match_id, is_arriving = self.roster.match.pk, self.own_status.is_expected
        deadlines = [status.deadline for status in self.update.seats]
        try:
            return live_clocks.record_activity(
                match_id, self.seat, is_arriving=is_arriving, deadlines=deadlines
            )
        except OperationalError:  # A full disk must not keep anyone from the table.
            return False

    @cached_property
    def countdown(self) -> Countdown | None:
        roster, deadlines = self.roster, [status.deadline for status in self.update.seats]
        return countdown_for(roster.own_seat, roster.match.clock, roster.seats, deadlines)

    @property
    def time_left(self) -> str:
        """The countdown in words, for a whole page only. After that a script counts down."""
        return self.countdown.left if self.countdown and not self.first_move else ""

    @property
    def standing_order(self) -> StandingOrder | None:
        chosen = self.roster.own_seat and self.roster.own_seat.standing_order
        return next((order for order in self.game.standing_orders if order.key == chosen), None)

    @cached_property
    def buttons(self) -> list[Button]:
        sight, reader = self.update.sight, self.roster.reader
        actions = sight.actions if self.is_playing else ()
        hint = self.roster.own_hint
        hinted = hint.action if hint and hint.decision == self.decision_number else None
        return buttons_for(self.game, sight.view, actions, reader, hinted)

    @property
    def has_buttons(self) -> bool:
        return bool(self.buttons)

    @property
    def offers_next_match(self) -> bool:
        """Whether to link to another match that is waiting for the reader.

        Not in a live match or while a bot moves, when their own buttons are about to show.
        """
        if not self.waiting_elsewhere or self.buttons or self.is_live:
            return False
        return any(not self.update.seats[seat].has_bot for seat in self.update.sight.decision.seats)

    @cached_property
    def hint(self) -> ShownHint | None:
        hint, hinted = self.roster.own_hint, [each for each in self.buttons if each.is_hinted]
        if not (hint and hinted):
            return None
        sight = self.update.sight
        action = next(each for each in sight.actions if each.key == hint.action)
        reason = self.game.presenter.merit(sight.view, action, self.roster.reader)
        return ShownHint(hinted[0], round(100 * hint.chance_of_winning), reason)

    @cached_property
    def board(self) -> object:
        sight = self.update.sight
        fresh = [event for entry in self._animated for event in entry.events]
        actions = sight.actions if self.is_playing else ()
        return self.game.presenter.board(sight.view, actions, fresh, self.roster.reader)

    @property
    def staged_moves(self) -> str:
        return draw_staged_moves(self.game, self._animated, self.seat)

    @cached_property
    def prompt(self) -> str:
        if self.result:
            return self.result.headline
        if self.is_out:
            return _("You are out of this match, and a bot is playing your seat.")
        if self.own_status and self.own_status.has_bot:
            return _("A bot is playing your seat.")
        return self.game.presenter.prompt(self.update.sight.view, self.roster.reader)

    @property
    def title(self) -> str:
        name = _(self.game.name)
        title = _("Your move · %(game)s") % {"game": name} if self.buttons else name
        waiting = len(self.waiting_elsewhere) + bool(self.buttons)
        return f"({waiting}) {title}" if waiting else title

    @cached_property
    def log(self) -> logs.Log:
        skipped = logs.left_out(self.first_move, self.number + 1)
        return logs.Log(logs.lines_of(self.roster, self._since(skipped.stop)), skipped)

    @cached_property
    def recap(self) -> Recap | None:
        if self.result:
            return None
        return recap_of(self.game, self.update, self.roster.reader, is_playing=self.is_playing)

    @cached_property
    def nameplates(self) -> list[Nameplate]:
        return nameplates_for(self.roster, self.update, self.online)

    @cached_property
    def _animated(self) -> list[Entry]:
        is_animated = self.first_move > 0 and self.number - self.first_move < MAX_ANIMATED_MOVES
        return self._since(self.first_move) if is_animated else []

    def _since(self, first_move: int) -> list[Entry]:
        return [entry for entry in self.update.entries if entry.number >= first_move]
