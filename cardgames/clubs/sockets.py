"""The socket of a club's page, which only members can open."""

from django.core.cache import cache

from cardgames.accounts import presence
from cardgames.accounts.blocks import blocked_ids
from cardgames.chat import rooms
from cardgames.clubs.models import Club
from cardgames.clubs.queries import membership_of
from cardgames.realtime import nudges
from cardgames.realtime.broadcast import Message
from cardgames.realtime.database_thread import on_database_thread

# When a crowd comes at once, those who follow within this time wait for the pages' next refresh.
SECONDS_BETWEEN_ARRIVALS = 3


class ClubSocket(nudges.NudgeSocket):
    """Carries a club's nudges. Word of a chat line is apart, so that it redraws only the chat."""

    hidden_ids: set[int]
    """All who block the reader, or whom they block. A new block closes the socket."""

    async def connect(self) -> None:
        club_id = self.scope["url_route"]["kwargs"]["club_id"]
        membership = await on_database_thread(membership_of, club_id, self.user_id)
        if membership is None:
            await self.close()
            return
        self.hidden_ids = await on_database_thread(blocked_ids, membership.user_id)
        await on_database_thread(_announce_arrival, membership.club, membership.user_id)
        await self.join(rooms.channel_group(membership.club.room_id))
        await self.listen_for([membership.club.topic])

    async def chat_changed(self, message: Message) -> None:
        if message["author"] not in self.hidden_ids:
            await self.send('{"chat": true}')


def _announce_arrival(club: Club, user_id: int) -> None:
    """Makes the club's pages show who is online again, unless this person was just here."""
    is_new = cache.add(f"arrived.{club.pk}.{user_id}", True, presence.LIFETIME_SECONDS)
    if is_new and cache.add(f"arrived.{club.pk}", True, SECONDS_BETWEEN_ARRIVALS):
        nudges.nudge(club.topic)
