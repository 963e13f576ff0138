"""Asks a bot for a move or a hint. A bot gets only a `Sight`, so it cannot read hidden cards."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.engine.chance import Chance, seed_from
from games.engine.contract import Action, Event
from games.engine.game import AnyGame
from games.engine.referee import Sight
from games.engine.search import Search, Searcher

RANDOM = "random"
EASY = "easy"
NORMAL = "normal"
HARD = "hard"
EXPERT = "expert"
SEARCHING = (HARD, EXPERT)


class Advice(Struct, frozen=True):
    key: str
    chance_of_winning: float
    """From 0 to 1: an estimate for after this move, if everyone plays on about as well."""


def bot_names(game: AnyGame) -> tuple[str, ...]:
    """The names of the game's bots, the weakest first."""
    return (RANDOM, *game.bots, *SEARCHING)


def choose(
    game: AnyGame,
    bot: str,
    sight: Sight[Any, Any],
    known_events: Sequence[Event],
    chance: Chance,
    *,
    is_watched: bool = True,
) -> str:
    """The key of the action that the named bot takes.

    A quick move would tell the table that a bot had no real choice, so `hard` and `expert` work as
    long then. Where nobody is watching the clock they make the same move without that work.
    """
    actions: Sequence[Action] = sight.actions
    if bot == RANDOM:
        return chance.choice(actions).key
    if bot not in SEARCHING:
        action: Action = game.bots[bot](sight.view, actions, known_events, chance)
        return action.key
    searcher, candidates = _prepare(game, bot, sight, known_events, chance)
    is_quick = bot == HARD and sight.decision.kind == "reaction"
    if is_quick or (len(candidates) == 1 and not is_watched):
        return candidates[0].key
    best = searcher.best_of(candidates)
    if bot == EXPERT and is_watched:
        searcher.use_up_budget()
    return best.key


def advise(
    game: AnyGame, sight: Sight[Any, Any], known_events: Sequence[Event], chance: Chance
) -> Advice:
    """The move that `hard` would make with this chance, and how the seat would stand after it."""
    searcher, candidates = _prepare(game, HARD, sight, known_events, chance)
    best = searcher.best_of(candidates)
    return Advice(best.key, searcher.chance_after(best))


def candidates_in(search: Search[Any, Any, Any], sight: Sight[Any, Any]) -> Sequence[Action]:
    """The actions to search: the game's candidates or, in a reaction, every answer."""
    if sight.decision.kind == "reaction":
        return sight.actions
    return search.candidates(sight.view, sight.actions)


def _prepare(
    game: AnyGame, bot: str, sight: Sight[Any, Any], known_events: Sequence[Event], chance: Chance
) -> tuple[Searcher[Any, Any, Action], Sequence[Action]]:
    """Builds the search and its candidates. In a reaction, `hard` has only `normal`'s answer."""
    if sight.seat is None or not sight.actions:
        raise ValueError("There is no move to make.")
    search = game.search if bot == HARD else game.expert_search
    if bot == HARD and sight.decision.kind == "reaction":
        candidates = [game.bots[NORMAL](sight.view, sight.actions, known_events, chance)]
    else:
        candidates = [*candidates_in(search, sight)]
    seed = seed_from(f"search:{chance.below(2**32)}")
    return Searcher(game.rules, search, sight.seat, sight.view, known_events, seed), candidates
