"""A pointer names a thing on a room's page, for a line to carry.

The chat cannot tell what is there. The app that draws the page signs each thing that it offers.
A pointer holds nobody's name, so no line or copy of one does either, however old the pointer is.
"""

from typing import NamedTuple, Self

from django.core import signing
from django.utils.translation import gettext as _

from cardgames.common.refusals import Refused


class Pointer(NamedTuple):
    place: str
    """A word in the thing's `data-place`."""
    label: str
    """Such as "Seat 1’s Drifter"."""
    mentioned_id: int | None = None
    """The person whom the label mentions, if any."""
    alias: str = ""
    """The words in the label that stand for them, such as "Seat 1"."""
    labels: dict[str, str] | None = None
    """The label in each language, all with the same alias."""

    def signed(self, room_id: str) -> str:
        return _signer(room_id).sign_object(self, compress=True)

    @classmethod
    def from_signed(cls, room_id: str, signed: str) -> Self:
        """Raises `Refused` unless the pointer was offered in this room."""
        try:
            return cls(*_signer(room_id).unsign_object(signed))
        except signing.BadSignature:
            raise Refused(_("That cannot be pointed at. Choose it again.")) from None


def _signer(room_id: str) -> signing.Signer:
    return signing.Signer(salt=f"chat.pointer.{room_id}")
