"""Test helpers that make friends and tables, and read a user's notices and data download."""

import json

from cardgames.accounts.models import User
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.timing.clocks import Clock
from cardgames.members import friend_requests
from cardgames.members.personal_data import download
from cardgames.notifications.kinds import declared
from cardgames.notifications.models import Notice
from games import earthquake
from tests.matches.playing import move


def befriend(user, *others):
    for other in others:
        friend_requests.follow_link(other, user)
    Notice.objects.filter(kind="new_friend").delete()


def crowd(count, prefix="person"):
    return [User.objects.create_user(f"{prefix}-{number}") for number in range(count)]


def downloaded(user):
    return json.loads(b"".join(download.json_chunks(user)))


def notice_texts(user):
    """Returns the text of each stored notice, or the kind's key for one that is stale."""
    sentences = []
    for notice in Notice.objects.filter(user=user).order_by("pk"):
        worded = [message.text for _, message in declared()[notice.kind].describe([notice])]
        sentences += worded or [notice.kind]
    return sentences


def table_of(host, *others, seats=None):
    most = seats or len(others) + 1
    table = lifecycle.open_table(host, earthquake.GAME, most_seats=most, clock=Clock.NONE)
    for other in others:
        seating.sit(table.pk, other, table.token)
    table.refresh_from_db()
    return table


def finished_table(host, *others):
    table = table_of(host, *others)
    move(table.match)
    for seat in range(len(others)):
        move(table.match, "resign", seat)
    return table
