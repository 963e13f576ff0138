"""The view model of a lesson's page."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused
from cardgames.matches.bots.levels import Level
from cardgames.matches.bots.opponents import character_of
from cardgames.matches.updates import Entry
from cardgames.play.page.buttons import Button, buttons_for
from cardgames.play.page.log_lines import lines_of_move
from cardgames.play.page.logs import Log
from cardgames.play.page.nameplates import Nameplate
from cardgames.play.page.staged_moves import draw_staged_moves
from games.engine.game import AnyGame
from games.engine.presenter.interface import Reader
from games.engine.presenter.lessons import LEARNER, RIVAL, Lesson, Step
from games.engine.presenter.walkthrough import Moment, walk

RIVAL_LEVEL = Level.EASY
"""The rival has the face of the bot that the learner is offered next."""

_moments_of = cache(walk)


@dataclass(frozen=True)
class LessonScene:
    """All that the templates show at one moment of a lesson. Nothing of it is stored."""

    game: AnyGame
    lesson: Lesson[Any]
    moments: tuple[Moment, ...]
    number: int
    """The index of the moment shown, which is all the state that a learner has."""
    is_animated: bool = True

    @classmethod
    def at(cls, game: AnyGame, lesson: Lesson[Any], number: int | None) -> Self:
        moments = _moments_of(game, lesson)
        if number is None or number >= len(moments):
            raise Refused(_("This lesson has no such step, so here is its beginning."))
        return cls(game, lesson, moments, number)

    def check(self, key: str) -> None:
        """Raises `Refused`, with the step's explanation, unless this is the move that it wants."""
        if self.step is None or key not in [button.key for button in self.buttons]:
            raise Refused(_("That move is not allowed now."))
        if key != self.step.action:
            raise Refused(self._translate(self.step.why))

    @property
    def moment(self) -> Moment:
        return self.moments[self.number]

    @property
    def is_playing(self) -> bool:
        return self.moment.sight.ending is None

    @property
    def step(self) -> Step | None:
        """What the learner is asked now: nothing while the rival replies, or at the end."""
        is_asked = self.is_playing and not self.moment.is_rivals_turn
        return self.lesson.steps[self.moment.step] if is_asked else None

    @property
    def step_number(self) -> int:
        return min(self.moment.step + 1, len(self.lesson.steps))

    @property
    def idea(self) -> str:
        if self.moment.is_rivals_turn:
            return _("Nicely done. Now watch %(rival)s.") % {"rival": self._rival_name}
        return self._translate(self.step.idea if self.step else self.lesson.closing_text)

    @property
    def task(self) -> str:
        return self._translate(self.step.task) if self.step and self.step.task else ""

    @cached_property
    def reader(self) -> Reader:
        return Reader(LEARNER, (_("You"), self._rival_name))

    @cached_property
    def buttons(self) -> list[Button]:
        sight = self.moment.sight
        actions = sight.actions if self.step and self.step.action else ()
        return buttons_for(self.game, sight.view, actions, self.reader)

    @property
    def board(self) -> object:
        sight, fresh = self.moment.sight, self.moment.events if self.is_animated else ()
        return self.game.presenter.board(sight.view, sight.actions, fresh, self.reader)

    @property
    def staged_moves(self) -> str:
        entries = [Entry(self.number, self.moment.events)] if self.is_animated else []
        return draw_staged_moves(self.game, entries, LEARNER)

    @property
    def has_buttons(self) -> bool:
        return bool(self.buttons)

    @property
    def prompt(self) -> str:
        presenter = self.game.presenter
        describe = presenter.prompt if self.is_playing else presenter.verdict
        return describe(self.moment.sight.view, self.reader)

    @cached_property
    def log(self) -> Log:
        lines = [
            line
            for number, moment in enumerate(self.moments[: self.number + 1])
            for line in lines_of_move(self.game, number, moment.events, self.reader)
        ]
        return Log(lines)

    @property
    def news(self) -> str:
        """What the last move did, and the rival's moves that led straight up to it."""
        first = self.number
        while first > 1 and all(each.is_rivals_turn for each in self.moments[first - 2 : first]):
            first -= 1
        return " ".join(line.text for line in self.log.lines if line.move >= first)

    @cached_property
    def nameplates(self) -> list[Nameplate]:
        to_move = self.moment.sight.decision.seats
        learner = Nameplate(LEARNER, _("You"), False, LEARNER in to_move, is_online=True)
        rival = Nameplate(
            RIVAL, self._rival_name, True, RIVAL in to_move, RIVAL_LEVEL, self.game.slug
        )
        return [learner, rival]

    @property
    def _rival_name(self) -> str:
        return character_of(self.game.slug, RIVAL_LEVEL).name

    def _translate(self, text: str) -> str:
        return _(text) % {"rival": self._rival_name}
