"""Lists every version of every game. An old version stays for the matches that began under it."""

from games import earthquake, entropia, solarcards
from games.engine.game import AnyGame

GAMES: tuple[AnyGame, ...] = (earthquake.GAME, entropia.GAME, solarcards.GAME, solarcards.GAME_V2)


class UnknownGame(LookupError):
    """No game has this slug, or none at this version."""


def get(slug: str, version: int | None = None) -> AnyGame:
    """A game at one version, or at its newest."""
    found = [game for game in GAMES if game.slug == slug and version in (None, game.version)]
    if not found:
        raise UnknownGame(slug if version is None else f"{slug}, version {version}")
    return max(found, key=lambda game: game.version)


def current() -> tuple[AnyGame, ...]:
    """The newest version of each game, in the order that the site shows them."""
    return tuple(get(slug) for slug in dict.fromkeys(game.slug for game in GAMES))
