import pytest

from cardgames.accounts.models import User
from cardgames.chat import rooms, send
from cardgames.chat.models import Room
from cardgames.moderation.reports import create
from tests import sample_club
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


@pytest.fixture
def club(omar, mina, ines):
    """Omar's."""
    return sample_club.club_of(omar, mina, ines)


@pytest.fixture
def league(club, omar, mina, ines):
    """Omar's, and under way. He has corrected a result, with a reason."""
    sample_club.add_members(club, theo := User.objects.create_user("theo"))
    return sample_club.running_tournament(club, omar, mina, ines, theo)
