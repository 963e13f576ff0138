import pytest

from games import registry
from games.engine.contract import Event
from tests.games.suite import pins, transcripts

pytestmark = pytest.mark.parametrize(
    "game", registry.GAMES, ids=lambda game: f"{game.slug}-v{game.version}"
)


def test_each_version_still_plays_as_it_was_recorded(game):
    paths = sorted(transcripts.folder_of(game).glob(f"{game.slug}-*.txt"))
    assert paths, f"Record them with: python -m tests.games.suite.transcripts {game.slug}"
    for path in paths:
        recorded = path.read_text(encoding="utf-8")
        replayed = transcripts.write_out(game, *transcripts.read(recorded))
        assert replayed.splitlines() == recorded.splitlines(), f"{path.name} needs a new version."


def test_each_version_keeps_its_cards_its_stored_types_and_its_play_at_every_table(game):
    recorded = (transcripts.folder_of(game) / pins.FILE).read_text(encoding="utf-8")
    assert pins.write_out(game).splitlines() == recorded.splitlines(), "This needs a new version."


def test_every_event_of_the_game_can_be_stored(game):
    package = game.state_type.__module__.rpartition(".")[0]
    defined = {each for each in Event.__subclasses__() if each.__module__.startswith(f"{package}.")}
    assert defined == set(game.event_types)
