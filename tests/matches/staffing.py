"""Acts on matches from the admin, and reads what their players are told."""

from django.contrib.auth.models import Permission

from cardgames.accounts.models import User
from cardgames.notifications import inbox
from tests.play.pages import client_for, words

RIGHTS = ("view_match", "view_move", "manage_match", "view_line")


def make_staff(user=None, rights=RIGHTS):
    user = user or User.objects.create_user("keeper")
    user.is_staff = True
    user.save()
    user.user_permissions.set(Permission.objects.filter(codename__in=rights))
    return user


def act(staff, match, name, **fields):
    """Takes an admin action on a match, and returns the text of the page that follows."""
    address = f"/admin/matches/match/{match.pk}/act/{name}/"
    response = client_for(staff).post(address, fields, follow=True)
    assert response.status_code == 200
    match.refresh_from_db()
    return words(response.text)


def page(user, address):
    response = client_for(user).get(address)
    assert response.status_code == 200
    return words(response.text)


def told(user):
    """The texts of the notices in a user's inbox."""
    return [each.message.text for each in inbox.read(user)]
