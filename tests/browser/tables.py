"""Sets up matches in given positions on a real server, and moves for seats with no page."""

import json

from games import registry
from games.engine.encoding import encode
from tests.web import Visitor

NAMES = ["Mina", "Omar", "Ines", "Tariq", "Yuna", "Lev", "Amara", "Jonas"]
DEAL = """
    import json, secrets, msgspec
    from games import registry
    from tests.matches.playing import start
    from tests.play.pages import client_for

    slug, names, states = json.loads(%r)
    game, tag = registry.get(slug), secrets.token_hex(3)
    users = [User.objects.create_user(f"{name}-{tag}", display_name=name) for name in names]
    matches = [
        start(*users[:seats], slug=slug, state=msgspec.json.decode(state, type=game.state_type))
        for seats, state in states
    ]
    logins = [client_for(user).cookies["sessionid"].value for user in users]
    print(json.dumps([[match.get_absolute_url() for match in matches], logins]))
"""


class Table:
    def __init__(self, site, path, logins):
        self.site, self.path, self._logins = site, path, logins

    def open(self, page, seat):
        """Opens the match as a seat, or with `None` as a spectator, and waits for its socket."""
        # The earlier page must go before its cookies. "about:blank" would cost a new process.
        if page.url != "about:blank":
            page.goto(f"{self.site.url}/readyz")
        page.context.clear_cookies()
        # These people are past their first match, so no note on the scoring lies above the board.
        known = [{"name": f"knows-{game.slug}", "value": "1"} for game in registry.current()]
        page.context.add_cookies([cookie | {"url": self.site.url} for cookie in known])
        if seat is not None:
            login = {"name": "sessionid", "value": self._logins[seat], "url": self.site.url}
            page.context.add_cookies([login])
        frames = []
        page.once(
            "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
        )
        with page.expect_websocket() as opened:
            page.goto(self.site.url + self.path)
        if not frames:
            opened.value.wait_for_event("framereceived")
        return page

    def move(self, seat, key):
        Visitor(self.site).keep_cookie("sessionid", self._logins[seat]).get(self.path).move(key)


def tables_in(site, slug, states):
    """A match for each state, all between the same people."""
    game = registry.get(slug)
    sized = [(len(game.presenter.scores(game.rules.view(s, None))), encode(s)) for s in states]
    names = NAMES[: max(seats for seats, _state in sized)]
    paths, logins = json.loads(site.shell(DEAL % json.dumps([slug, names, sized])))
    return [Table(site, path, logins) for path in paths]
