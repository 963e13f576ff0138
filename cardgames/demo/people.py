"""The demo's accounts and friendships. Nobody has an e-mail address, so no mail is ever sent."""

from dataclasses import dataclass

from django.contrib.auth.models import Group
from django.utils.crypto import get_random_string

from cardgames.accounts.models import User
from cardgames.common.ids import new_id
from cardgames.members import friend_requests
from cardgames.moderation.staff import roles

# Without those that are easily misread. Sixteen of them make 79 bits.
PASSWORD_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class People:
    player: User
    """The one to log in as first."""
    rival: User
    friend: User
    stranger: User
    guest: User
    moderator: User
    administrator: User
    passwords: dict[str, str]
    """By name. The guest has none."""


def create_people() -> People:
    passwords: dict[str, str] = {}

    def member(name: str, **fields: bool) -> User:
        passwords[name] = new_password()
        return User.objects.create_user(name, "", passwords[name], **fields)

    people = People(
        player=member("mina"),
        rival=member("omar"),
        friend=member("ines"),
        stranger=member("theo"),
        guest=User.objects.create_user(f"guest-{new_id()[:8]}", display_name="Zoë", is_guest=True),
        moderator=member("moderator", is_staff=True),
        administrator=member("admin", is_staff=True, is_superuser=True),
        passwords=passwords,
    )
    people.moderator.groups.add(Group.objects.get(name=roles.GROUP))
    _befriend(people.player, people.rival)
    _befriend(people.player, people.friend)
    _befriend(people.rival, people.friend)
    return people


def new_password() -> str:
    return "-".join(get_random_string(4, PASSWORD_CHARACTERS) for _ in range(4))


def _befriend(asker: User, asked: User) -> None:
    friend_requests.ask(asker, asked)
    friend_requests.accept(asked, asker)
