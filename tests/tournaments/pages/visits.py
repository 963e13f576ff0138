"""Reads a tournament's pages, and presses their buttons."""

import re

from tests.form_buttons import button_for
from tests.play.pages import client_for, words

ROUTE = "/tournaments/<tournament_id>/"


def get(user, tournament, path="", **options):
    return client_for(user).get(tournament.get_absolute_url() + path, **options)


def read(user, tournament, path=""):
    page = get(user, tournament, path)
    assert page.status_code == 200
    return words(page.text)


def press(user, tournament, route, on="", **typed):
    """Presses the first button that posts to this route, and follows it."""
    client = client_for(user)
    button = button_for(client, tournament.get_absolute_url() + on, ROUTE + route)
    return client.post(button.url, button.fields | typed, follow=True)


def href(html, element_id):
    found = re.search(rf'id="{element_id}"[^>]*? href="([^"]*)"', html)
    return found and found[1]


def standings(html):
    return [words(row) for row in re.findall(r'(?s)<a id="line-\d+".*?</a>', html)]


def by_seed(tournament):
    return [entry.user for entry in tournament.entries.exclude(seed=None).order_by("seed")]
