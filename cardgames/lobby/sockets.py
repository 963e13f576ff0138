"""The home page's socket. The public lists are read and rendered once for each language."""

import asyncio
from collections.abc import Iterable

from django.template.loader import render_to_string
from django.utils import translation

from cardgames.accounts.blocks import blocked_ids
from cardgames.common.i18n.languages import active_language
from cardgames.lobby import home_lists
from cardgames.lobby.models import Invitation, TableSeat
from cardgames.matches.models import Seat
from cardgames.matches.updates import PUBLIC_GROUP
from cardgames.realtime.broadcast import Message
from cardgames.realtime.database_thread import on_database_thread
from cardgames.realtime.nudges import NudgeSocket
from cardgames.realtime.sockets import with_pauses

# Changes that come within this time cause one redraw.
DEBOUNCE_SECONDS = 0.5


class PublicLists:
    """The public lists in one language. Constructing it queries the database; `draw` does not."""

    def __init__(self) -> None:
        tables, rows = home_lists.public_listings()
        self._tables = [(t, _ids([*t.seats.all(), *t.invitations.all()])) for t in tables]
        self._rows = [(row, _ids(row.match.seats.all())) for row in rows]
        self._everyone = set[int]().union(*(ids for _each, ids in [*self._tables, *self._rows]))
        self._drawn: dict[frozenset[int], str] = {}

    def draw(self, hidden_ids: set[int]) -> str:
        """Renders the lists without these users' tables and matches, and caches the result."""
        hidden = frozenset(hidden_ids & self._everyone)
        if hidden not in self._drawn:
            tables = [table for table, ids in self._tables if not ids & hidden]
            rows = [row for row, ids in self._rows if not ids & hidden]
            lists = {
                "public_tables": tables[: home_lists.MAX_PUBLIC_TABLES],
                "to_watch": rows[: home_lists.MAX_TO_WATCH],
            }
            self._drawn[hidden] = render_to_string("lobby/home.html#public", {"lists": lists})
        return self._drawn[hidden]


def _ids(people: Iterable[TableSeat | Invitation | Seat]) -> set[int]:
    return {person.user_id for person in people if person.user_id}


class HomeSocket(NudgeSocket):
    """Sends a home page its user's nudges, and the public lists whenever they change."""

    hidden_ids: set[int]
    """The viewer, and all who block them or whom they block. A new block closes the socket."""
    language: str

    async def connect(self) -> None:
        self.language = active_language()
        # A page whose login has ended hears nothing. It refreshes once it is connected.
        if self.user_id is not None:
            self.hidden_ids = {self.user_id, *await on_database_thread(blocked_ids, self.user_id)}
            await self.join(PUBLIC_GROUP)
        await self.listen_for([])

    async def public_changed(self, message: Message) -> None:
        global _redrawing
        _stale.add(self)
        if _redrawing is None or _redrawing.done():
            _redrawing = asyncio.create_task(_redraw_stale_pages())


_stale: set[HomeSocket] = set()
_redrawing: asyncio.Task[None] | None = None


async def _redraw_stale_pages() -> None:
    while _stale:
        await asyncio.sleep(DEBOUNCE_SECONDS)
        sockets = list(_stale)
        _stale.clear()
        for language in {socket.language for socket in sockets}:
            with translation.override(language):
                await _redraw(socket for socket in sockets if socket.language == language)


async def _redraw(sockets: Iterable[HomeSocket]) -> None:
    lists = await on_database_thread(PublicLists)
    async for socket in with_pauses(sockets):
        if not socket.is_closed:
            await socket.send(lists.draw(socket.hidden_ids).strip())
