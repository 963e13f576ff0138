"""Fits and checks SolarCards' prices: `python -m tests.bench.prices`. See `docs/prices.md`."""

import multiprocessing
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

import msgspec

from games.engine.bots import HARD, NORMAL
from games.solarcards.rules.cards import BUDGETS_FILE
from games.solarcards.rules.setup import BUDGET
from tests.bench.prices import adjusting, checks, climbing, pricing
from tests.bench.prices.matches import GAME, Arena, with_interval

HEADING = "| {} | Matches | Won | 95% interval |\n|---|---|---|---|"


def fit(arena, given):
    """Fits the prices, and prints them or writes them under a version in budgets.json."""
    budget = pricing.fit(arena, given.rounds, given.seed)
    if not given.unadjusted:
        decks = [starter.cards for starter in GAME.decks.starters()]
        try:
            budget = adjusting.adjust(budget, decks, adjusting.too_strong())
        except adjusting.NoPricesError:
            sys.exit("Found no prices that fit the starter decks and shut out too_strong.txt.")
    if given.write is None:
        print(_as_json(budget))
    else:
        budgets = msgspec.json.decode(BUDGETS_FILE.read_bytes()) | {str(given.write): budget}
        BUDGETS_FILE.write_text(_as_json(budgets) + "\n")


def check(arena, given):
    """Plays decks that spend much on one kind of card against decks that spend little on it."""
    print(HEADING.format("Spends most on"))
    for name, kinds in checks.SPENDING.items():
        matches = list(checks.spending_matches(kinds, given.bot, given.matches, given.seed))
        print(f"| {name} | {with_interval(arena.shares(matches))} |")


def starters(arena, given):
    """Plays each starter deck against the others."""
    print(HEADING.format("Starter deck"))
    for name, shares in checks.starters_shares(arena, given.bot, given.matches, given.seed).items():
        print(f"| {name} | {with_interval(shares)} |")


def climb(arena, given):
    """Hill-climbs for the best deck within the limit, and measures it on new seeds."""
    rivals = [starter.cards for starter in GAME.decks.starters()]
    starts = [given.start] if given.start else rivals
    deck = climbing.climb(arena, given.bot, starts, given.steps, given.seed)
    each = -(-given.matches // len(rivals))
    shares = arena.shares(climbing.against_starters(given.bot, deck, each, f"climbed:{given.seed}"))
    print(GAME.decks.write("", deck))
    print(HEADING.format("Price"))
    print(f"| {GAME.decks.price(deck)} | {with_interval(shares)} |")


def _as_json(value):
    return msgspec.json.format(msgspec.json.encode(value), indent=2).decode()


def _count(text):
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return int(text)


def _deck_in(path):
    try:
        listed = GAME.decks.read(Path(path).read_text(encoding="utf-8"))
    except (OSError, UnicodeDecodeError) as error:
        raise ArgumentTypeError(str(error)) from error
    if problems := listed.problems or GAME.decks.problems_at(listed.cards, [BUDGET]):
        raise ArgumentTypeError(problems[0])
    return listed.cards


def _parser():
    parser = ArgumentParser(prog="python -m tests.bench.prices", description=__doc__)
    subparsers, commands = parser.add_subparsers(required=True), {}
    for run in (fit, check, starters, climb):
        commands[run] = subparsers.add_parser(run.__name__, help=run.__doc__)
        commands[run].set_defaults(run=run)
        commands[run].add_argument("--seed", type=int, default=1)
        commands[run].add_argument("--processes", type=_count, help="by default, one for each core")
        commands[run].add_argument("--cache", type=Path, help="keeps results, to go on from")
    for run in (check, starters, climb):
        commands[run].add_argument("--matches", type=_count, default=1000, help="for each figure")
        commands[run].add_argument("--bot", choices=(NORMAL, HARD), default=NORMAL)
    commands[fit].add_argument("--rounds", type=_count, nargs="+", default=[2000, 6000, 32000])
    commands[fit].add_argument("--unadjusted", action="store_true", help="single cards' worths")
    commands[fit].add_argument("--write", type=_count, metavar="VERSION")
    commands[climb].add_argument("--steps", type=int, default=6)
    commands[climb].add_argument("--start", type=_deck_in, metavar="FILE", help="a deck list")
    return parser


def main(arguments=None):
    given = _parser().parse_args(arguments)
    with multiprocessing.Pool(given.processes) as pool:
        given.run(Arena(pool, given.cache), given)


if __name__ == "__main__":
    main()
