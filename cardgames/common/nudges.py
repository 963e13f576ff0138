"""Tells open pages that something on them has changed, so that they fetch it again.

A nudge carries nothing, and the fetch is an ordinary request with the ordinary checks.
"""

from django.core import signing

from cardgames.common import broadcast
from cardgames.common.sockets import SiteSocket

_SALT = "nudges"


def nudge(*topics: str) -> None:
    broadcast.send_all([letter(topic) for topic in topics])


def letter(topic: str) -> broadcast.Letter:
    return group(topic), {"type": "nudge"}


def home_topic(user_id: int) -> str:
    """All that one person's own pages list."""
    return f"home.{user_id}"


def socket_path(*topics: str) -> str:
    """Where a page listens for these topics."""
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
        await self.join(*map(group, topics))
        await self.accept()
