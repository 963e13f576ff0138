"""The `simulate` command: plays matches between bots and counts their wins."""

import json
import sys
import time
from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import closing, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any, TextIO

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from cardgames.matches.bots.simulation import play_series
from games import registry
from games.engine import records, simulation
from games.engine.game import AnyGame
from games.engine.simulation import Series, Tally


class Command(BaseCommand):
    help = "Plays matches between bots and counts their wins. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", metavar="GAME", help=f"One of: {_slugs()}.")
        add("--bots", required=True, metavar="A,B,...", help="A bot's name for each seat.")
        add("--matches", required=True, type=_count, metavar="N", help="How many to play.")
        add("--seed", required=True, type=int, metavar="S", help="A whole number; fixes the run.")
        add("--option", action="append", metavar="KEY", help="Switch on a table option.")
        add("--paired", action="store_true", help="Replay each deal with the bots in every seat.")
        add("--processes", type=_count, metavar="P", help="By default, one for each core.")
        add("--json", action="store_true", help="Print the result as JSON.")
        add("--records", type=Path, metavar="DIR", help="Write each match's record here.")

    def handle(self, *args: Any, **options: Any) -> None:
        series = Series(
            game=_game(options["game"]),
            bots=tuple(name.strip() for name in options["bots"].split(",")),
            matches=options["matches"],
            seed=options["seed"],
            options=tuple(dict.fromkeys(options["option"] or ())),
            is_paired=options["paired"],
        )
        if problems := simulation.problems(series):
            raise CommandError(" ".join(problems))
        started = time.perf_counter()
        stderr = options.get("stderr") or sys.stderr
        tally = _play(series, options["processes"], options["records"], stderr)
        seconds = time.perf_counter() - started
        report = _as_json(tally, seconds) if options["json"] else _as_text(series, tally, seconds)
        self.stdout.write(report)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"“{text}” is not a whole number of 1 or more.")
    return int(text)


def _slugs() -> str:
    return ", ".join(game.slug for game in registry.current())


def _game(slug: str) -> AnyGame:
    try:
        return registry.get(slug)
    except registry.UnknownGame:
        raise CommandError(f"There is no game “{slug}”. The games are: {_slugs()}.") from None


def _play(series: Series, processes: int | None, folder: Path | None, stderr: TextIO) -> Tally:
    if folder is not None:
        with _writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
    tally = Tally(len(series.bots))
    with (
        closing(play_series(series, processes)) as results,
        # With `disable=None`, tqdm draws only on a terminal.
        tqdm(total=series.matches, unit="match", file=stderr, leave=False, disable=None) as bar,
    ):
        for result in results:
            tally.add(result)
            if folder is not None:
                path = folder / f"{series.game.slug}-{series.seed}-{tally.matches:05}.json"
                with _writing_to(folder):
                    path.write_text(records.to_json(result.record), encoding="utf-8")
            bar.update()
    return tally


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"Cannot write records to {folder}: {error.strerror}.") from error


def _as_json(tally: Tally, seconds: float) -> str:
    return json.dumps(
        {
            "matches": tally.matches,
            "wins": [_number(wins) for wins in tally.wins],
            "mean_moves": tally.mean_moves,
            "seconds": round(seconds, 3),
        }
    )


def _as_text(series: Series, tally: Tally, seconds: float) -> str:
    width = max(len(bot) for bot in ("Bot", *series.bots))
    rows = [
        f"{bot:<{width}}  {round(_number(wins), 2):>8}  {float(wins / tally.matches):>6.1%}"
        for bot, wins in zip(series.bots, tally.wins, strict=True)
    ]
    heading = f"{'Bot':<{width}}  {'Wins':>8}  {'Share':>6}"
    totals = f"Matches: {tally.matches}. Mean moves: {tally.mean_moves:.1f}. Time: {seconds:.1f} s."
    return "\n".join([heading, *rows, totals])


def _number(wins: Fraction) -> int | float:
    return wins.numerator if wins.denominator == 1 else float(wins)
