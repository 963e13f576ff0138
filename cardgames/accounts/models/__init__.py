"""The models for users, their links, their relationships and their sanctions."""

from cardgames.accounts.models.links import GuestLink, SignupLink
from cardgames.accounts.models.relationships import Block, FriendLink, Friendship
from cardgames.accounts.models.sanctions import MAX_REASON_LENGTH, Sanction
from cardgames.accounts.models.users import NAME_TAKEN, User

__all__ = [
    "MAX_REASON_LENGTH",
    "NAME_TAKEN",
    "Block",
    "FriendLink",
    "Friendship",
    "GuestLink",
    "Sanction",
    "SignupLink",
    "User",
]
