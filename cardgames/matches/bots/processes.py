"""Has another process choose a bot's move or a hint.

The workers import this module without setting Django up, so it imports no model.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from cardgames.realtime import pools
from cardgames.realtime.pools import Pool
from games import registry
from games.engine import bots
from games.engine.bots import Advice
from games.engine.chance import Chance, new_seed
from games.engine.contract import Event
from games.engine.encoding import decode_events, decode_sight, encode
from games.engine.game import AnyGame
from games.engine.referee import Sight

T = TypeVar("T")


def pool_for(bot: str) -> Pool:
    return Pool.SEARCH if bot in bots.SEARCHING else Pool.QUICK


def think(
    game: AnyGame, bot: str, sight: Sight[Any, Any], events: Sequence[Event], seed: str = ""
) -> Future[str]:
    """Has a worker choose a bot's move, by fresh chance or a `seed`'s. It gives an action's key."""
    return _submit(pool_for(bot), partial(bots.choose, bot=bot), game, sight, events, seed)


def advise(game: AnyGame, sight: Sight[Any, Any], events: Sequence[Event]) -> Future[Advice]:
    return _submit(Pool.HINT, bots.advise, game, sight, events)


def _submit(
    kind: Pool,
    ask: Callable[..., T],
    game: AnyGame,
    sight: Sight[Any, Any],
    events: Sequence[Event],
    seed: str = "",
) -> Future[T]:
    known = encode(sight), encode(events)
    return pools.submit(kind, partial(_run_in_worker, ask, game.slug, game.version, *known, seed))


def _run_in_worker(
    ask: Callable[..., T], slug: str, version: int, sight: str, events: str, seed: str
) -> T:
    game = registry.get(slug, version)
    return ask(
        game,
        sight=decode_sight(game, sight),
        known_events=decode_events(game, events),
        chance=Chance(seed or new_seed()),
    )
