import dataclasses

import pytest

from games import registry
from games.earthquake import GAME


def test_a_slug_gives_the_newest_version_and_old_ones_stay(monkeypatch):
    newer = dataclasses.replace(GAME, version=GAME.version + 1)
    monkeypatch.setattr(registry, "GAMES", (newer, GAME))
    assert registry.get("earthquake") is newer
    assert registry.get("earthquake", GAME.version) is GAME
    assert registry.current() == (newer,)


@pytest.mark.parametrize(("slug", "version"), [("chess", None), ("earthquake", 0)])
def test_an_unknown_game_or_version_is_named(slug, version):
    with pytest.raises(registry.UnknownGame, match=slug):
        registry.get(slug, version)


def test_no_version_is_listed_twice():
    assert len({(game.slug, game.version) for game in registry.GAMES}) == len(registry.GAMES)
