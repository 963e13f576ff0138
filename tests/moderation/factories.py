"""Test helpers that make a moderator, and impose and lift sanctions."""

from datetime import timedelta

from django.contrib.auth.models import Group

from cardgames.accounts.models import User
from cardgames.moderation.sanctions import impose_and_lift
from cardgames.moderation.sanctions.impose_and_lift import Ruling

DAY = timedelta(days=1)


def make_moderator(name):
    user = User.objects.create_user(name, is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return user


def impose(staff, player, kind, length=None, line=None):
    imposed = impose_and_lift.impose(staff, player, Ruling(kind, "Rudeness", length, line))
    player.refresh_from_db()
    return imposed[-1]


def lift(staff, sanction):
    impose_and_lift.lift(staff, sanction, "A mistake")
