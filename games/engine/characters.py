"""Defines `Character`: the name and the face under which one level of bot plays a game."""

from msgspec import Struct


class Character(Struct, frozen=True):
    names: tuple[str, ...]
    """Its own, and then one for each further bot of its level at a table. None is translated."""
    portrait: str
    """The static path of a square SVG."""
    about: str = ""
    """Who it is and how it plays, in a few words marked with `gettext_noop`."""

    @property
    def name(self) -> str:
        return self.names[0]
