"""Earthquake’s bots, one from each of four suits."""

from games.engine.bots import EASY, EXPERT, HARD, NORMAL
from games.engine.characters import Character
from games.engine.translation import gettext_noop

CHARACTERS = {
    EASY: Character(
        ("Nib", "Grub", "Snik", "Wort", "Tizz", "Mudge", "Pock"),
        "games/earthquake/portraits/goblin.svg",
        gettext_noop("A goblin who cannot wait to play a card."),
    ),
    NORMAL: Character(
        ("Rivet", "Buckle", "Pike", "Tabard", "Gorget", "Visor", "Mace"),
        "games/earthquake/portraits/soldier.svg",
        gettext_noop("A soldier who plays by the book."),
    ),
    HARD: Character(
        ("Thistle", "Bracken", "Sorrel", "Yarrow", "Nettle", "Teasel", "Burdock"),
        "games/earthquake/portraits/elf.svg",
        gettext_noop("An elf who thinks a turn ahead."),
    ),
    EXPERT: Character(
        ("Augur", "Rune", "Sigil", "Omen", "Glyph", "Hex", "Grimoire"),
        "games/earthquake/portraits/wizard.svg",
        gettext_noop("A wizard who has seen this match before."),
    ),
}
