"""Names the people and bots in a match's seats."""

from collections import Counter
from collections.abc import Sequence

from cardgames.accounts.models import User
from games.engine.bidi import plain

BOT_NAMES = ("Flint", "Quartz", "Basalt", "Mica", "Slate", "Onyx", "Pumice", "Cobalt")


def seat_names(users: Sequence[User | None]) -> tuple[str, ...]:
    """A name for each seat, where `None` is a bot.

    Display names need not be unique, so those that clash are followed by the account's name.
    """
    bots = iter(BOT_NAMES)
    names = [str(user) if user else next(bots) for user in users]
    uses = Counter(plain(name).casefold() for name in names)
    return tuple(
        f"{name} (@{user.username})"
        if user and not user.is_deleted and uses[plain(name).casefold()] > 1
        else name
        for name, user in zip(names, users, strict=True)
    )
