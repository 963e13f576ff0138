"""Makes friends in one line, and reads what a person has been told."""

from cardgames.accounts.models import User
from cardgames.members import friending
from cardgames.notifications.kinds import declared
from cardgames.notifications.models import Notice


def befriend(user, *others):
    for other in others:
        friending.follow_link(other, user)
    Notice.objects.filter(kind="new_friend").delete()


def crowd(count, prefix="person"):
    return [User.objects.create_user(f"{prefix}-{number}") for number in range(count)]


def told(user):
    """Each stored notice in words. One that is stored but no longer stands reads as its kind."""
    sentences = []
    for notice in Notice.objects.filter(user=user).order_by("pk"):
        worded = [message.text for _, message in declared()[notice.kind].describe([notice])]
        sentences += worded or [notice.kind]
    return sentences
