"""The `review` command: gives each seat's accuracy and mistakes in a match's record."""

import json
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from tqdm import tqdm

from cardgames.common import console
from cardgames.matches.history.record_files import LONGEST_MESSAGE, game_of, read_record
from games.engine import records
from games.engine.game import AnyGame
from games.engine.presenter.interface import Reader
from games.engine.records import BadRecord, Record
from games.engine.review.choices import choices_in
from games.engine.review.judge import Judgement, effort_for, judge
from games.engine.review.summary import SeatReview, by_seat, causes


class Command(BaseCommand):
    help = "Gives each seat's accuracy and mistakes in a match's record. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="A record, or - to read input.")
        parser.add_argument("--json", action="store_true", help="Print JSON.")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            record = read_record(options["file"])
            game = game_of(record)
            records.verify(game, record)
        except BadRecord as fault:
            console.write_printable(self.stderr, f"Not reviewed. {fault}"[:LONGEST_MESSAGE])
            sys.exit(1)
        seats = by_seat(_judge_all(game, record), record.setup.seats)
        if options["json"]:
            self.stdout.write(json.dumps({"seats": list(map(_as_json, seats))}, indent=2))
            return
        for line in _report(game, record, seats):
            console.write_printable(self.stdout, line)


def _judge_all(game: AnyGame, record: Record) -> Iterator[Judgement]:
    effort = effort_for(len(record.moves))
    # With `disable=None`, tqdm draws only on a terminal.
    with tqdm(total=len(record.moves), unit="move", leave=False, disable=None) as bar:
        for choice in choices_in(game, record):
            yield judge(game, choice, effort)
            bar.update(choice.move - bar.n)


def _as_json(own: SeatReview) -> dict[str, object]:
    mistakes = [
        {"move": each.move, "played": each.played, "better": each.better, "loss": each.loss}
        for each in own.mistakes
    ]
    return {"seat": own.seat, "accuracy": round(own.accuracy, 1), "mistakes": mistakes}


def _report(game: AnyGame, record: Record, seats: Sequence[SeatReview]) -> Iterator[str]:
    yield f"{game.name}, version {game.version}. Figures are in points of the chance of winning."
    yield "A record does not mark timeouts and standing orders, so any are judged as choices."
    reasons = _reasons(game, record, [each for own in seats for each in own.mistakes])
    for own in seats:
        parts = causes(record, own, [other for other in seats if other is not own])
        yield ""
        yield (
            f"Seat {own.seat}: accuracy {own.accuracy:.0f}, moves judged {len(own.judgements)}. "
            f"Own moves {100 * parts.own_moves:+.0f}, "
            f"others' moves {100 * parts.others_moves:+.0f}, luck {100 * parts.luck:+.0f}."
        )
        for each in own.mistakes:
            yield (
                f"  Move {each.move}, a {each.grade} that cost {100 * each.loss:.1f}: "
                f"{each.played}, where {each.better} was better."
            )
            yield f"    {reasons[each.move]}"


def _reasons(game: AnyGame, record: Record, mistakes: Sequence[Judgement]) -> dict[int, str]:
    """What was wrong with each of these moves, by its number."""
    better = {each.move: each.better for each in mistakes}
    names = tuple(f"Seat {seat}" for seat in range(record.setup.seats))
    return {
        choice.move: game.presenter.drawback(
            choice.sight.view,
            choice.action(choice.played),
            choice.action(better[choice.move]),
            Reader(None, names),
        )
        for choice in choices_in(game, record, better)
    }
