"""Names the people and bots in a match's seats."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from cardgames.accounts.models import User
from cardgames.matches.bots.opponents import PLAIN_BOT, character_of, opponents_in
from games.engine.text.bidi import plain


class Held(Protocol):
    """A seat in a match or at a table. With no `user`, it is a bot's."""

    @property
    def user(self) -> User | None: ...

    @property
    def bot(self) -> str: ...


def seat_names(slug: str, seats: Sequence[Held]) -> tuple[str, ...]:
    """A name for each seat. A stand-in goes by its person's.

    Display names need not be unique, so one that another seat has, or any of the game's bots, is
    followed by the account's name.
    """
    names: list[str] = []
    taken: set[str] = set()
    for seat in seats:
        names.append(str(seat.user) if seat.user else _bot_name(slug, seat.bot, taken))
    of_bots = (name for each in opponents_in(slug) for name in each.character.translated_names)
    uses = Counter(plain(name).casefold() for name in (*names, *of_bots))
    return tuple(
        f"{name} (@{seat.user.isolated_name})"
        if seat.user and not seat.user.is_deleted and uses[plain(name).casefold()] > 1
        else name
        for name, seat in zip(names, seats, strict=True)
    )


def _bot_name(slug: str, level: str, taken: set[str]) -> str:
    """Takes the first name of the level's character that no other bot has."""
    names = (*character_of(slug, level).translated_names, *PLAIN_BOT.translated_names)
    name = next(name for name in names if name not in taken)
    taken.add(name)
    return name
