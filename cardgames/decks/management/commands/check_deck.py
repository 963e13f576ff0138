import sys
from collections.abc import Sequence
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cardgames.common import console
from cardgames.common.refusals import Refused
from cardgames.decks.budget import budget_of
from cardgames.decks.files import FileText, may_be_misread, read_text
from games import registry
from games.engine.decks import Decks
from games.engine.game import AnyGame
from games.engine.text.bidi import plain


class Command(BaseCommand):
    help = "Prints a deck list in its standard form and order, or its problems. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        slugs = list(_games())
        parser.add_argument("file", metavar="FILE", help="A text or CSV file, or - to read input.")
        parser.add_argument("--game", choices=slugs, default=slugs[0], help="Whose deck it is.")
        parser.add_argument(
            "--option",
            action="append",
            metavar="KEY",
            help="Check the deck for a table with this option, and print its price.",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        decks, keys = _games()[options["game"]], options["option"] or ()
        _check_options(registry.get(options["game"]), keys)
        text, doubt = _text(options["file"])
        reading = decks.read(text)
        if doubt and may_be_misread(reading):
            self.stderr.write(doubt, self.style.WARNING)
        for note in reading.notes:
            self.stderr.write(plain(note), self.style.WARNING)
        if keys and not reading.problems and (budget := budget_of(decks, reading.cards)):
            self.stderr.write(f"Price: {budget.price} of {budget.limit}.", style_func=str)
        if problems := reading.problems or decks.problems_at(reading.cards, keys):
            for problem in problems:
                console.write_printable(self.stdout, plain(problem))
            sys.exit(1)
        self.stdout.write(decks.write("", reading.cards))


def _games() -> dict[str, Decks]:
    return {game.slug: game.decks for game in registry.current() if game.decks}


def _check_options(game: AnyGame, keys: Sequence[str]) -> None:
    known = [option.key for option in game.options]
    for key in keys:
        if key not in known:
            listed = ", ".join(known) or "none"
            raise CommandError(f"{game.name} has no option “{key}”. Its options are: {listed}.")


def _text(path: str) -> FileText:
    try:
        with console.open_input(path) as file:
            return read_text(file)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except Refused as refusal:
        raise CommandError(str(refusal)) from None
