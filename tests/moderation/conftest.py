import pytest

from cardgames.accounts.models import User
from cardgames.chat import rooms, send
from cardgames.chat.models import Room
from cardgames.moderation.reports import create
from tests.moderation.factories import make_moderator


@pytest.fixture
def milo(db):
    """A moderator who is no superuser."""
    return make_moderator("milo")


@pytest.fixture
def hana(db):
    return User.objects.create_superuser("hana")


@pytest.fixture
def room(mina, omar):
    room = Room.objects.create(page="/somewhere/")
    rooms.set_members(room.pk, [mina.pk, omar.pk])
    return room


@pytest.fixture
def line(room, mina, omar):
    """Omar's, between two of Mina's."""
    send.say(room.pk, mina, "Good luck")
    line = send.say(room.pk, omar, "You <b>turnip</b>")
    send.say(room.pk, mina, "That is unkind")
    return line


@pytest.fixture
def report(milo, mina, line):
    return create.report_line(mina, line, "abuse")
