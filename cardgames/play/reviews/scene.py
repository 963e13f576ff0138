"""The view model of a mistake's table: as it stood, or in a try on a fresh deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from cardgames.matches.updates import Entry
from cardgames.play.page import logs
from cardgames.play.page.buttons import Button, buttons_for
from cardgames.play.page.nameplates import Nameplate
from cardgames.play.page.staged_moves import draw_staged_moves
from cardgames.play.reviews.mistakes import Mistake
from cardgames.play.reviews.retry import Retry
from games.engine.contract import Action, known_to
from games.engine.presenter.interface import Reader
from games.engine.referee import Sight

EARLIER_MOVES_IN_LOG = 50


@dataclass(frozen=True)
class MistakeScene:
    """All that the table's templates show, from the seat that made the mistake."""

    mistake: Mistake
    retry: Retry | None = None

    @cached_property
    def reader(self) -> Reader:
        """Whoever tries a position sits in its seat. Otherwise only their own seat is "You"."""
        own = self.mistake.roster.reader
        is_seated = self.retry or own.seat == self.mistake.seat
        return self.mistake.mover if is_seated else Reader(None, own.names)

    @cached_property
    def sight(self) -> Sight[Any, Any]:
        return self.retry.sight if self.retry else self.mistake.choice.sight

    @property
    def is_playing(self) -> bool:
        return self.sight.ending is None

    @cached_property
    def buttons(self) -> list[Button]:
        return buttons_for(self.mistake.game, self.sight.view, self._actions, self.mistake.mover)

    @property
    def has_buttons(self) -> bool:
        return bool(self._actions)

    @property
    def board(self) -> object:
        fresh = [event for entry in self._fresh for event in entry.events]
        return self.mistake.game.presenter.board(self.sight.view, self._actions, fresh, self.reader)

    @property
    def staged_moves(self) -> str:
        return draw_staged_moves(self.mistake.game, self._fresh, self.mistake.seat)

    @property
    def prompt(self) -> str:
        presenter = self.mistake.game.presenter
        if not self.is_playing:
            return presenter.verdict(self.sight.view, self.reader)
        if not self.has_buttons:
            return _("What next?")
        return presenter.prompt(self.sight.view, self.reader)

    @cached_property
    def log(self) -> logs.Log:
        seat, move, events = self.mistake.seat, self.mistake.move, self.mistake.replay.events
        numbers = range(max(0, move - EARLIER_MOVES_IN_LOG), move)
        entries = [Entry(number, known_to(seat, events[number])) for number in numbers]
        entries += self.retry.entries if self.retry else []
        return logs.Log(logs.lines_of(replace(self.mistake.roster, reader=self.reader), entries))

    @property
    def news(self) -> str:
        fresh = {entry.number for entry in self._fresh}
        return " ".join(line.text for line in self.log.lines if line.move in fresh)

    @cached_property
    def nameplates(self) -> list[Nameplate]:
        roster = self.mistake.roster
        return [
            Nameplate.of(roster.match.slug, seat, self.reader, self.sight) for seat in roster.seats
        ]

    @cached_property
    def _actions(self) -> Sequence[Action]:
        return self.retry.actions if self.retry else self.sight.actions

    @property
    def _fresh(self) -> list[Entry]:
        return self.retry.fresh if self.retry else []
