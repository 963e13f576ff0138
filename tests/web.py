"""A person with a browser that runs no scripts, for tests of a real server."""

import re
from email.message import Message
from html import unescape
from http.cookiejar import CookieJar
from io import BytesIO
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from urllib.response import addinfourl

PASSWORD = "correct horse battery"
PATIENCE_SECONDS = 60


class Visitor:
    """`path` and `html` are those of the page that they are on."""

    def __init__(self, server):
        self.server = server
        self.cookies = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        self.path = self.html = ""

    def get(self, path=None):
        return self._open(path or self.path, None)

    def post(self, path, **fields):
        token = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        return self._open(path, urlencode({"csrfmiddlewaretoken": token, **fields}).encode())

    def sign_up(self, name):
        self.get("/accounts/signup/")
        return self.post("/accounts/signup/", username=name, password1=PASSWORD)

    def log_in(self, name, password=PASSWORD):
        self.get("/accounts/login/")
        return self.post("/accounts/login/", login=name, password=password)

    def keep_cookie(self, name, value):
        """As if the server had set it on an earlier visit."""
        headers = Message()
        headers["Set-Cookie"] = f"{name}={value}; Path=/"
        self.cookies.extract_cookies(addinfourl(BytesIO(), headers, ""), Request(self.server.url))
        return self

    def find(self, pattern):
        return [unescape(found) for found in re.findall(pattern, self.html)]

    @property
    def actions(self):
        return self.find(r'name="action" value="([^"]+)" data-picks')

    @property
    def move_number(self):
        return int(self.find(r'data-number="(\d+)"')[0])

    def move(self, action):
        decision = self.find(r'name="decision" value="(\d+)"')[0]
        return self.post(f"{self.path}moves/", decision=decision, action=action)

    def _open(self, path, body):
        with self._opener.open(self.server.url + path, body, PATIENCE_SECONDS) as response:
            self.path, self.html = urlsplit(response.url).path, response.read().decode()
        return self


def start_match(host, *guests, slug="earthquake", **form):
    form = {"most_seats": 1 + len(guests), "clock": "none", "is_public": "no"} | form
    (link,) = host.post(f"/games/{slug}/tables/new/", **form).find(r'value="[^"]*(/join/\w+/)"')
    for guest in guests:
        guest.post(link)
    for player in (host, *guests):
        player.get()


def play_on(*players, moves, choose=min):
    """Whoever may move does so, until these moves are made or the match is over."""
    mover = players[0].get()
    for _ in range(moves):
        if not mover.actions:
            mover = next((player for player in players if player.get().actions), None)
        if mover is None:
            return
        mover.move(choose(mover.actions))
