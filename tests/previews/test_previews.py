import html
import re
import struct

import pytest
from django.conf import settings as site
from django.test import Client

from cardgames.clubs import membership
from cardgames.clubs.models import Club
from cardgames.lobby.models import Table
from cardgames.lobby.tables import lifecycle
from cardgames.previews import describe
from games import registry
from tests.form_buttons import everything_stored
from tests.play.pages import client_for
from tests.sample_club import OPEN_NAME, open_tournament

DISCORD = "Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)"
SLACK = "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)"
NAME = 'Owls "&" <b>'


def fetch(path, agent=DISCORD):
    return Client(headers={"User-Agent": agent}).get(path)


def tags(response):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', response.text)
    return {name: html.unescape(content) for name, content in found}


@pytest.fixture
def links(mina):
    game = registry.get("earthquake")
    table = lifecycle.open_table(mina, game, most_seats=2)
    club, cup = membership.found(mina, NAME), open_tournament(mina)
    return {
        "table link": f"/join/{table.token}/",
        "club link": f"/clubs/join/{club.token}/",
        "tournament link": f"/tournaments/join/{cup.token}/",
        "tournament with its link": f"/tournaments/{cup.pk}/?link={cup.token}",
        "table": table.get_absolute_url(),
        "club": club.get_absolute_url(),
        "tournament": cup.get_absolute_url(),
    }


def test_a_secret_link_tells_its_holder_what_it_is_for_and_another_tells_only_its_kind(links):
    assert {name: tags(fetch(path))["title"] for name, path in links.items()} == {
        "table link": "Come and play Earthquake",
        "club link": f"Join the club “{NAME}”",
        "tournament link": OPEN_NAME,
        "tournament with its link": OPEN_NAME,
        "table": "A table on Cardgames",
        "club": "A club on Cardgames",
        "tournament": "A tournament on Cardgames",
    }


@pytest.mark.parametrize("admission", ["open", "members", "club"])
def test_a_fetch_gets_a_preview_that_names_no_player_and_changes_nothing(
    links, settings, admission
):
    settings.ADMISSION, settings.SITE_URL = admission, "https://cards.example"
    before = everything_stored()
    for path in links.values():
        response = fetch(path, SLACK)
        assert (response.status_code, response.cookies) == (200, {})
        assert "mina" not in response.text.replace(path, "")
        assert tags(response)["description"]
        assert re.fullmatch(r"https://cards.example/static/\S+\.png", tags(response)["image"])
    assert everything_stored() == before


def test_an_app_that_is_not_known_finds_the_same_tags_on_the_page(links):
    for name in ("table link", "club link", "tournament link", "table"):
        assert tags(fetch(links[name], "Another app")) == tags(fetch(links[name])) != {}


def test_a_private_site_tells_only_the_kind_of_link(links, settings):
    settings.ADMISSION = "club"
    for name, path in links.items():
        unknown = re.sub(r"[^/]+/(\?.*)?$", "nothing/", path)
        assert fetch(path).text == fetch(unknown).text, name
        assert fetch(path, "A browser").status_code == 403


def test_a_link_that_is_wrong_or_dead_gives_no_name(links):
    Club.objects.update(closed_at="2030-01-01T00:00Z")
    assert tags(fetch(links["club link"]))["title"] == "An invitation to a club"
    assert OPEN_NAME not in fetch(links["tournament"] + "?link=wrong").text


def test_a_public_table_shows_its_game(links):
    Table.objects.update(is_public=True)
    found = tags(fetch(links["table"]))
    assert found["image"] == "http://testserver/static/games/earthquake/preview.png"
    assert found["url"] == f"http://testserver{links['table']}"


def test_someone_who_is_logged_in_gets_the_page_whatever_their_browser_is_called(links, mina):
    assert "<main" in client_for(mina).get(links["table"], headers={"User-Agent": DISCORD}).text


def test_each_picture_is_a_small_png_of_the_stated_size():
    games = [f"games/{game.slug}/preview.png" for game in registry.current()]
    for name in {*games, *(picture for *_words, picture in describe.KINDS.values())}:
        path = site.BASE_DIR / "static" / name
        # A game need not have one.
        if name not in games or path.exists():
            png = path.read_bytes()
            assert struct.unpack(">II", png[16:24]) == describe.PICTURE_SIZE
            assert len(png) < 200_000
