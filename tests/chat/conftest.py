import pytest

from cardgames.chat import rooms
from cardgames.chat.models import Room


@pytest.fixture
def room(mina, omar):
    """Mina and Omar are in it, and Ines is not."""
    room = Room.objects.create(page="/somewhere/")
    rooms.set_members(room.pk, [mina.pk, omar.pk])
    return room
