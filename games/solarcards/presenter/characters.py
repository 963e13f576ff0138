"""SolarCards’ bots, which are explorers of the sky."""

from games.engine.bots import EASY, EXPERT, HARD, NORMAL
from games.engine.characters import Character
from games.engine.translation import gettext_noop

CHARACTERS = {
    EASY: Character(
        ("Blip", "Beep", "Ping"),
        "games/solarcards/portraits/satellite.svg",
        gettext_noop("A satellite on its very first orbit."),
    ),
    NORMAL: Character(
        ("Trundle", "Sprocket", "Treads"),
        "games/solarcards/portraits/rover.svg",
        gettext_noop("A rover that takes one sure step at a time."),
    ),
    HARD: Character(
        ("Zenith", "Apogee", "Vector"),
        "games/solarcards/portraits/cat.svg",
        gettext_noop("A pilot who pounces on stray Planets."),
    ),
    EXPERT: Character(
        ("Tycho", "Ptolemy", "Sextant"),
        "games/solarcards/portraits/owl.svg",
        gettext_noop("An astronomer who has charted every move."),
    ),
}
