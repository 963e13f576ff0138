"""Tells open pages that something on them has changed, so that they fetch it again.

A nudge carries nothing, and the fetch is an ordinary request with the ordinary checks.
"""

from collections.abc import Iterable

from django.core import signing

from cardgames.realtime import broadcast
from cardgames.realtime.sockets import SiteSocket

_SALT = "nudges"


def nudge(*topics: str) -> None:
    broadcast.send_all([group_message(topic) for topic in topics])


def group_message(topic: str) -> broadcast.GroupMessage:
    return group(topic), {"type": "nudge", "topic": topic}


def home_topic(user_id: int) -> str:
    """All that is one person's own, such as their bell. Each of their nudge sockets hears it."""
    return f"home.{user_id}"


def profile_topic(user_id: int) -> str:
    """What others see of one person: their name, their vacation and their friend link."""
    return f"profile.{user_id}"


def nudge_people(user_ids: Iterable[int]) -> None:
    nudge(*map(home_topic, set(user_ids)))


def socket_path(*topics: str) -> str:
    """Where a page listens for these topics, and for its reader's own."""
    return f"/nudges/{signing.Signer(salt=_SALT).sign_object(topics)}/"


def group(topic: str) -> str:
    return f"nudges.{topic}"


class NudgeSocket(SiteSocket):
    async def connect(self) -> None:
        signed = self.scope["url_route"]["kwargs"]["topics"]
        try:
            topics = signing.Signer(salt=_SALT).unsign_object(signed)
        except signing.BadSignature:
            await self.close()
            return
        await self.listen_for(topics)

    async def listen_for(self, topics: Iterable[str]) -> None:
        own = [] if self.user_id is None else [home_topic(self.user_id)]
        await self.join(*map(group, {*topics, *own}))
        await self.accept()

    async def nudge(self, message: broadcast.Message) -> None:
        """Only a nudge for this person has the page fetch its bell as well."""
        if self.user_id is not None and message.get("topic") == home_topic(self.user_id):
            await self.send('{"nudge": true, "bell": true}')
        else:
            await super().nudge(message)
