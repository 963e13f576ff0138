"""Defines `Character`: the name and the face under which one level of bot plays a game."""

from msgspec import Struct

from games.engine.text.translation import cached_per_language, gettext, gettext_noop

SPARE_NAMES = (
    # Translators: This and the next few are bots' names. Keep each short.
    gettext_noop("Flint"),
    gettext_noop("Quartz"),
    gettext_noop("Basalt"),
    gettext_noop("Mica"),
    gettext_noop("Slate"),
    gettext_noop("Onyx"),
    gettext_noop("Pumice"),
    gettext_noop("Cobalt"),
)
"""For a bot with no character, or whose character has no name left."""


class Character(Struct, frozen=True):
    names: tuple[str, ...]
    """Its own, then one for each further bot of its level, marked with `gettext_noop`."""
    portrait: str
    """The static path of a square SVG."""
    about: str = ""
    """Who it is and how it plays, in a few words marked with `gettext_noop`."""

    @property
    def name(self) -> str:
        """Its own name, in the reader's language."""
        return self.translated_names[0]

    @property
    def translated_names(self) -> tuple[str, ...]:
        return _translated(self.names)


@cached_per_language
def _translated(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(gettext, names))
