"""Entropia’s bots, which are the ages of a star."""

from games.engine.bots import EASY, EXPERT, HARD, NORMAL
from games.engine.characters import Character
from games.engine.translation import gettext_noop

CHARACTERS = {
    EASY: Character(
        ("Wisp", "Puff", "Mote", "Fizz"),
        "games/entropia/portraits/protostar.svg",
        gettext_noop("A cloud that hopes to be a star one day."),
    ),
    NORMAL: Character(
        ("Halo", "Gleam", "Glint", "Beam"),
        "games/entropia/portraits/sun.svg",
        gettext_noop("A young sun with sound habits."),
    ),
    HARD: Character(
        ("Pyre", "Scorch", "Cinder", "Flare"),
        "games/entropia/portraits/red_giant.svg",
        gettext_noop("A red giant with an eye on every orbit."),
    ),
    EXPERT: Character(
        ("Nyx", "Umbra", "Abyss", "Gloom"),
        "games/entropia/portraits/black_hole.svg",
        gettext_noop("A black hole. Very little gets past it."),
    ),
}
