"""The names and faces of each game's bots."""

from pathlib import Path

from django.contrib.staticfiles import finders

from games.engine.bots import bot_names

MOST_PORTRAIT_BYTES = 2000


def test_every_level_has_a_portrait_and_a_name_for_each_seat_that_a_bot_can_take(game):
    if not game.characters:
        return
    assert list(game.characters) == list(bot_names(game)[1:])
    names = [name for each in game.characters.values() for name in each.names]
    assert len(set(names)) == len(names)
    for character in game.characters.values():
        assert len(character.names) >= game.max_seats - 1
        assert Path(finders.find(character.portrait)).stat().st_size < MOST_PORTRAIT_BYTES
