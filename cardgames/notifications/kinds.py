"""The registry of kinds of notice.

Each app declares its own in its `notices` module, which is imported at start-up. For example:

def describe(notices: Sequence[Notice]) -> Described:
    tables = Table.objects.still_open().in_bulk(notice.subject_id for notice in notices)
    for notice in notices:
        if table := tables.get(notice.subject_id):
            yield notice, NoticeText(_("A table is waiting for you."), table.get_absolute_url())

WAITING = declare(Kind("waiting", gettext_lazy("A table is waiting"), describe))

Give a new kind a `Group`, and call `notify` in the transaction that causes it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from django.core.exceptions import ImproperlyConfigured
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.notifications.models import Notice, Way

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class NoticeText:
    """The text and link of a notice, generated from the current state of its subject."""

    text: str
    """One plain sentence, never HTML. It is also a mail's subject and a push's title."""
    url: str
    """The path of the page where the recipient can act on it."""
    deadline: datetime | None = None
    """Shown in the recipient's time zone. Quiet hours never delay a notice until too late."""
    not_before: datetime | None = None
    """Delays sending until then, while the recipient seems to be dealing with it already."""
    is_short_lived: bool = False
    """It would be out of date before a mail was read, so no mail is sent."""


Described = Iterator[tuple[Notice, NoticeText]]
Describe = Callable[[Sequence[Notice]], Described]


class Group(models.TextChoices):
    """The headings that group kinds on the settings page, in order."""

    TURNS = "turns", _("Your turns")
    MATCHES = "matches", _("Your matches")
    TABLES = "tables", _("Invitations and tables")
    TOURNAMENTS = "tournaments", _("Clubs and tournaments")
    FRIENDS = "friends", _("Friends")
    OTHER = "other", _("From the site")


@dataclass(frozen=True)
class Kind:
    """A kind of notice: how it is worded, listed and delivered."""

    key: str
    """Stored with each notice and in people's choices, so it must never change."""
    label: StrOrPromise
    """Its name on the settings page."""
    describe: Describe
    """Yields the text of one recipient's notices, in a constant number of queries.

    It leaves out each stale notice, which is then neither shown nor sent, and is deleted.
    Kinds that share a function are described in one call.
    """
    action: StrOrPromise = pgettext_lazy("verb", "Open")  # noqa: RUF009
    """The words on a mail's button."""
    ways: tuple[Way, ...] = (Way.MAIL, Way.PUSH)
    """The default ways, for people who have not chosen their own. See `default_ways`."""
    icon: str = "bell"
    """The name of its icon in the inbox."""
    thread: str = ""
    """Kinds that share a thread replace each other's notices about a subject."""
    needs_action: bool = False
    """Others are waiting for the recipient. It is urgent, and is sent even if read on the site."""
    is_for_staff: bool = False
    """Only staff see it on the settings page."""
    group: Group = Group.OTHER
    """Its heading on the settings page."""
    rank: int = 0
    """Under a heading, lower ranks come first, and equal ones in the order of declaration."""

    @property
    def default_ways(self) -> tuple[Way, ...]:
        """Adds the webhook for turns and calls to play only, since others may read its channel."""
        is_usual = self.ways and (self.needs_action or self.group == Group.TURNS)
        return tuple(way for way in Way if way in self.ways or (way == Way.WEBHOOK and is_usual))


_declared: dict[str, Kind] = {}


def declare(kind: Kind) -> Kind:
    """Registers a kind, and returns it."""
    if kind.key in _declared:
        raise ImproperlyConfigured(f"Two kinds of notice have the key {kind.key!r}.")
    _declared[kind.key] = kind
    return kind


def declared() -> dict[str, Kind]:
    """Returns every kind by its key, in the order of declaration."""
    return _declared
