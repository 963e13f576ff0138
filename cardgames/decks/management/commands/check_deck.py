import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cardgames.common import console
from cardgames.common.refusals import Refused
from cardgames.decks.files import read_text
from games import registry
from games.engine.bidi import plain
from games.engine.decks import Decks


class Command(BaseCommand):
    help = "Prints a deck list in its standard form and order, or its problems. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        slugs = list(_games())
        parser.add_argument("file", metavar="FILE", help="A text or CSV file, or - to read input.")
        parser.add_argument("--game", choices=slugs, default=slugs[0], help="Whose deck it is.")

    def handle(self, *args: Any, **options: Any) -> None:
        decks = _games()[options["game"]]
        reading = decks.read(_text(options["file"]))
        for note in reading.notes:
            self.stderr.write(plain(note), self.style.WARNING)
        if problems := reading.problems or decks.check(reading.cards):
            for problem in problems:
                console.write_printable(self.stdout, plain(problem))
            sys.exit(1)
        self.stdout.write(decks.write("", reading.cards))


def _games() -> dict[str, Decks]:
    return {game.slug: game.decks for game in registry.current() if game.decks}


def _text(path: str) -> str:
    try:
        with console.open_input(path) as file:
            return read_text(file)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except Refused as refusal:
        raise CommandError(str(refusal)) from None
