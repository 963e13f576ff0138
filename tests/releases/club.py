"""Plays a club's tournaments over HTTP, both to make a release's folder and to carry on from it."""

from random import Random

from tests.server import wait_until
from tests.web import play_on


def next_match(tournament, players):
    """Waits for a table to be dealt, and returns its players, each on the match's page."""

    def seated():
        own_match = r'id="my-match"[^>]* href="([^"]+)"'
        return [each.get(path) for each in players for path in each.get(tournament).find(own_match)]

    # The deal may come between two players' looks, so the first look to succeed may lack one.
    wait_until(seated)
    return seated()


def play_next_match(tournament, players, moves):
    seated = next_match(tournament, players)
    play_on(*seated, moves=moves, choose=Random(0).choice)
    return seated


def wait_for_the_end(tournament, reader):
    wait_until(lambda: 'class="podium' in reader.get(tournament).html)


def standings(tournament, reader):
    return reader.get(f"{tournament}standings.csv").html
