"""SolarCards’ bots, which are explorers of the sky."""

from games.engine.bots import EASY, EXPERT, HARD, NORMAL
from games.engine.presenter.characters import Character
from games.engine.text.translation import gettext_noop

CHARACTERS = {
    EASY: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Blip"),
            gettext_noop("Beep"),
            gettext_noop("Ping"),
        ),
        "games/solarcards/portraits/satellite.svg",
        gettext_noop("A satellite on its very first orbit."),
    ),
    NORMAL: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Trundle"),
            gettext_noop("Sprocket"),
            gettext_noop("Treads"),
        ),
        "games/solarcards/portraits/rover.svg",
        gettext_noop("A rover that takes one sure step at a time."),
    ),
    HARD: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Zenith"),
            gettext_noop("Apogee"),
            gettext_noop("Vector"),
        ),
        "games/solarcards/portraits/cat.svg",
        gettext_noop("A pilot who pounces on stray Planets."),
    ),
    EXPERT: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Tycho"),
            gettext_noop("Ptolemy"),
            gettext_noop("Sextant"),
        ),
        "games/solarcards/portraits/owl.svg",
        gettext_noop("An astronomer who has charted every move."),
    ),
}
