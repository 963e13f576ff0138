from cardgames.accounts.models import User
from cardgames.clubs import membership


def club_with(organiser, *members, name="The Owls"):
    club = membership.found(organiser, name)
    for member in members:
        membership.join(club.token, member)
    return club


def guest(name="Sam"):
    return User.objects.create_user(f"guest-{name.lower()}", display_name=name, is_guest=True)


def roll_of(club):
    """The members' names in order of joining, with a star after each organiser's."""
    rows = club.memberships.values_list("user__username", "is_organiser")
    return [name + "*" * is_organiser for name, is_organiser in rows]


def link_of(club):
    club.refresh_from_db()
    return f"/clubs/join/{club.token}/"
