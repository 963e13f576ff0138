import pytest

from games import registry
from tests.games.suite import transcripts


@pytest.mark.parametrize("game", registry.GAMES, ids=lambda game: f"{game.slug}-v{game.version}")
def test_each_version_still_plays_as_it_was_recorded(game):
    paths = sorted(transcripts.folder_of(game).glob("*.txt"))
    assert paths, f"Record them with: python -m tests.games.suite.transcripts {game.slug}"
    for path in paths:
        recorded = path.read_text(encoding="utf-8")
        replayed = transcripts.write_out(game, *transcripts.read(recorded))
        assert replayed.splitlines() == recorded.splitlines(), f"{path.name} needs a new version."
