from games.engine.contract import Event
from tests.games.suite import pins, transcripts
from tests.games.suite.subjects import VERSIONS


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
    """An event that a later version adds is not among an earlier one's types."""
    package = f"games.{game.slug}"
    defined = {each for each in Event.__subclasses__() if each.__module__.startswith(f"{package}.")}
    versions = [each for each in VERSIONS if each.slug == game.slug]
    assert defined == {event for each in versions for event in each.event_types}
