"""A match's log as anyone may read it."""

from typing import NamedTuple

from cardgames.matches.history.narration import narrate
from cardgames.matches.history.positions import detect_damage, events_of, position_of
from cardgames.matches.models import Damaged, Match
from games.engine import referee
from games.engine.contract import known_to
from games.engine.presenter import Reader


class Log(NamedTuple):
    lines: list[tuple[int, str]]
    """Each sentence, with the number of its move."""
    damage: str = ""


def public_log(match: Match, names: tuple[str, ...]) -> Log:
    reader, lines = Reader(None, names), []
    try:
        with detect_damage(match.pk):
            for number, events in events_of(match):
                told = narrate(match.game, known_to(None, events), reader)
                lines += [(number, sentence) for sentence in told]
            # Drawing the board finds the damage that the log alone would not show.
            sight = referee.sight(match.game, position_of(match), None)
            match.game.presenter.board(sight.view, (), (), reader)
    except Damaged as damage:
        return Log(lines, str(damage))
    return Log(lines)
