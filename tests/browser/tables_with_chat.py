"""Sets up a match of two, dealt or in a position, at a table of the lobby, which has a chat."""

import json

from games.engine.encoding import encode
from tests.browser.tables import Table
from tests.seeded_server import SEED_TEXT
from tests.web import Visitor

DEAL = """
    import json, secrets, msgspec
    from unittest.mock import patch
    from cardgames.lobby.models import Table
    from cardgames.lobby.tables.chat_room import update_room
    from games import registry
    from games.engine.chance import seed_from
    from tests.matches.playing import start
    from tests.play.pages import client_for

    slug, state, seed_text = json.loads(%r)
    state = msgspec.json.decode(state, type=registry.get(slug).state_type | None)
    tag = secrets.token_hex(3)
    users = [User.objects.create_user(f"{name}-{tag}") for name in ("mina", "omar")]
    with patch("cardgames.matches.start.new_seed", return_value=seed_from(seed_text)):
        match = start(*users, slug=slug, state=state)
    room = Room.objects.create(page=match.get_absolute_url())
    table = Table.objects.create(
        slug=slug, host=users[0], most_seats=2, status=Table.Status.STARTED, match=match, room=room
    )
    for user in users:
        table.seats.create(user=user)
    update_room(table)
    logins = [client_for(user).cookies["sessionid"].value for user in users]
    print(json.dumps([match.get_absolute_url(), room.get_absolute_url(), logins]))
"""


class TableWithChat(Table):
    def __init__(self, site, slug, state=None, seed_text=SEED_TEXT):
        dealt = site.shell(DEAL % json.dumps([slug, encode(state), seed_text]))
        path, self._room, self.sessions = json.loads(dealt)
        super().__init__(site, path, self.sessions)

    def say(self, seat, text):
        speaker = Visitor(self.site).keep_cookie("sessionid", self.sessions[seat])
        speaker.get(self._room).post(f"{self._room}say/", text=text)
