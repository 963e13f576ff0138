"""Builds the log on a match's admin page, which shows only what a spectator may know."""

from typing import NamedTuple

from cardgames.matches.history.narration import narrate
from cardgames.matches.history.positions import detect_damage, events_of, position_of
from cardgames.matches.models import Damaged, Match
from games.engine import referee
from games.engine.contract import known_to
from games.engine.presenter.interface import Reader


class PublicLog(NamedTuple):
    lines: list[tuple[int, str]]
    """Each sentence, with the number of its move."""
    damage: str = ""


def public_log(match: Match, names: tuple[str, ...]) -> PublicLog:
    """A sealed match has no spectators, so its log has no lines."""
    log = _spectators_log(match, names)
    return log._replace(lines=[]) if match.is_sealed else log


def _spectators_log(match: Match, names: tuple[str, ...]) -> PublicLog:
    reader, lines = Reader(None, names), []
    try:
        with detect_damage(match.pk):
            for number, events in events_of(match):
                sentences = narrate(match.game, known_to(None, events), reader)
                lines += [(number, sentence) for sentence in sentences]
            # Drawing the board finds the damage that the log alone would not show.
            sight = referee.sight(match.game, position_of(match), None)
            match.game.presenter.board(sight.view, (), (), reader)
    except Damaged as damage:
        return PublicLog(lines, str(damage))
    return PublicLog(lines)
