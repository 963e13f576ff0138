"""Entropia’s bots, which are the ages of a star."""

from games.engine.bots import EASY, EXPERT, HARD, NORMAL
from games.engine.presenter.characters import Character
from games.engine.text.translation import gettext_noop

CHARACTERS = {
    EASY: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Wisp"),
            gettext_noop("Puff"),
            gettext_noop("Mote"),
            gettext_noop("Fizz"),
        ),
        "games/entropia/portraits/protostar.svg",
        gettext_noop("A cloud that hopes to be a star one day."),
    ),
    NORMAL: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Halo"),
            gettext_noop("Gleam"),
            gettext_noop("Glint"),
            gettext_noop("Beam"),
        ),
        "games/entropia/portraits/sun.svg",
        gettext_noop("A young sun with sound habits."),
    ),
    HARD: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Pyre"),
            gettext_noop("Scorch"),
            gettext_noop("Cinder"),
            gettext_noop("Flare"),
        ),
        "games/entropia/portraits/red_giant.svg",
        gettext_noop("A red giant with an eye on every orbit."),
    ),
    EXPERT: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Nyx"),
            gettext_noop("Umbra"),
            gettext_noop("Abyss"),
            gettext_noop("Gloom"),
        ),
        "games/entropia/portraits/black_hole.svg",
        gettext_noop("A black hole. Very little gets past it."),
    ),
}
