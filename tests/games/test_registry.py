import dataclasses
import re
import subprocess
import sys
from importlib import import_module

import pytest

from games import registry
from games.earthquake import GAME
from tests.server import ROOT

PUBLIC = (ROOT / "docs/adding-a-game.md").read_text().partition("## The public names")[2]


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


def test_every_name_that_the_docs_promise_is_there():
    rows = re.findall(r"^\| `(games\.[\w.]+)` \|(.*)", PUBLIC, re.MULTILINE)
    assert rows
    for module, names in rows:
        assert set(re.findall(r"\w+", names)) <= set(dir(import_module(module)))


def test_the_example_in_the_docs_plays_a_match_without_django():
    (example,) = re.findall(r"```python\n(.*?)```", PUBLIC, re.DOTALL)
    code = f"import sys; sys.modules['django'] = None\n{example}"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout in ("(1, 2)\n", "(2, 1)\n"), done.stderr
