"""Earthquake’s bots, one from each of four suits."""

from games.engine.bots import EASY, EXPERT, HARD, NORMAL
from games.engine.presenter.characters import Character
from games.engine.text.translation import gettext_noop

CHARACTERS = {
    EASY: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Nib"),
            gettext_noop("Grub"),
            gettext_noop("Snik"),
            gettext_noop("Wort"),
            gettext_noop("Tizz"),
            gettext_noop("Mudge"),
            gettext_noop("Pock"),
        ),
        "games/earthquake/portraits/goblin.svg",
        gettext_noop("A goblin who cannot wait to play a card."),
    ),
    NORMAL: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Rivet"),
            gettext_noop("Buckle"),
            gettext_noop("Pike"),
            gettext_noop("Tabard"),
            gettext_noop("Gorget"),
            gettext_noop("Visor"),
            gettext_noop("Mace"),
        ),
        "games/earthquake/portraits/soldier.svg",
        gettext_noop("A soldier who plays by the book."),
    ),
    HARD: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Thistle"),
            gettext_noop("Bracken"),
            gettext_noop("Sorrel"),
            gettext_noop("Yarrow"),
            gettext_noop("Nettle"),
            gettext_noop("Teasel"),
            gettext_noop("Burdock"),
        ),
        "games/earthquake/portraits/elf.svg",
        gettext_noop("An elf who thinks a turn ahead."),
    ),
    EXPERT: Character(
        (
            # Translators: This and the next few are bots' names. Keep each short.
            gettext_noop("Augur"),
            gettext_noop("Rune"),
            gettext_noop("Sigil"),
            gettext_noop("Omen"),
            gettext_noop("Glyph"),
            gettext_noop("Hex"),
            gettext_noop("Grimoire"),
        ),
        "games/earthquake/portraits/wizard.svg",
        gettext_noop("A wizard who has seen this match before."),
    ),
}
