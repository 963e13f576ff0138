"""Nudges: socket messages that tell open pages to refetch something that has changed.

A nudge carries no data, and the refetch is an ordinary request with the ordinary access checks.
"""

from collections.abc import Iterable

from django.core import signing

from cardgames.realtime import broadcast
from cardgames.realtime.sockets import SiteSocket

_SALT = "nudges"


def nudge(*topics: str) -> None:
    """Nudges the pages that listen for these topics, after the transaction commits."""
    broadcast.send_all([group_message(topic) for topic in topics])


def group_message(topic: str) -> broadcast.GroupMessage:
    return group(topic), {"type": "nudge", "topic": topic}


def personal_topic(user_id: int) -> str:
    """The topic for one person's own data, such as their bell. All their nudge sockets join it."""
    return f"home.{user_id}"


def profile_topic(user_id: int) -> str:
    """The topic for what others see of one person: their name, vacation and friend link."""
    return f"profile.{user_id}"


def nudge_people(user_ids: Iterable[int]) -> None:
    nudge(*map(personal_topic, set(user_ids)))


def socket_path(*topics: str) -> str:
    """Returns the signed URL of a socket for these topics, and for its user's own."""
    return f"/nudges/{signing.Signer(salt=_SALT).sign_object(topics)}/"


def group(topic: str) -> str:
    return f"nudges.{topic}"


class NudgeSocket(SiteSocket):
    """Forwards to a page the nudges for the topics that are signed into its URL."""

    async def connect(self) -> None:
        signed = self.scope["url_route"]["kwargs"]["topics"]
        try:
            topics = signing.Signer(salt=_SALT).unsign_object(signed)
        except signing.BadSignature:
            await self.close()
            return
        await self.listen_for(topics)

    async def listen_for(self, topics: Iterable[str]) -> None:
        own = [] if self.user_id is None else [personal_topic(self.user_id)]
        await self.join(*map(group, {*topics, *own}))
        await self.accept()

    async def nudge(self, message: broadcast.Message) -> None:
        """Forwards a nudge. One on the user's own topic also makes the page refetch the bell."""
        if self.user_id is not None and message.get("topic") == personal_topic(self.user_id):
            await self.send('{"nudge": true, "bell": true}')
        else:
            await super().nudge(message)
