"""What a mistake's table marks, and what it leaves out because no move can be made on it."""

import re

import pytest

from games import registry
from tests.play.pages import client_for
from tests.play.replays.finished import finished
from tests.play.reviews.test_pages import mistake_url, moves_of
from tests.reviews.reviewing import made_up_review


@pytest.mark.parametrize("slug", [game.slug for game in registry.current()])
def test_a_mistakes_table_never_says_what_to_tap(mina, slug):
    match, client = finished(mina, slug=slug, seats=3), client_for(mina)
    for move in moves_of(made_up_review(match), 0)[:8]:
        table = client.get(mistake_url(match, move)).text.split("<main")[1].split("</main")[0]
        shown = re.sub(r'data-(next|begin)="[^"]*"', "", table)
        assert re.findall(r".{,30}\b[Tt]ap\b.{,30}", shown) == []
