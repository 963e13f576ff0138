"""A person's first match of a game explains its scoring, and offers the lesson."""

import pytest

from cardgames.matches import interventions
from cardgames.play.lessons.scene import LessonScene
from games import registry
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import BOT, move, start
from tests.play.pages import HTMX, client_for

FIRST_TO_PLAY = earthquake("4 wizard, 3 elf")
DISMISS = "/games/earthquake/scoring/dismiss/"


def explains(client, match):
    return 'id="first-match"' in client.get(match.get_absolute_url()).text


@pytest.fixture
def match(mina, omar):
    return start(mina, omar, state=FIRST_TO_PLAY)


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_each_game_explains_itself_and_offers_its_lesson(mina, game):
    path = start(mina, BOT, slug=game.slug).get_absolute_url()
    assert f'href="/games/{game.slug}/learn/?next={path}"' in client_for(mina).get(path).text


def test_it_is_only_for_players_who_have_yet_to_move(match, mina, omar, ines):
    move(match)
    shown = [explains(client_for(user), match) for user in (mina, omar, ines, None)]
    assert shown == [False, True, False, False]


def test_only_the_first_match_of_each_game_has_it(match, mina):
    matches = [match, start(mina, BOT), start(mina, BOT, slug="entropia")]
    assert [explains(client_for(mina), each) for each in matches] == [True, False, True]


def test_a_turn_in_a_later_match_counts(match, mina):
    move(start(mina, BOT, state=FIRST_TO_PLAY))
    assert not explains(client_for(mina), match)


def test_a_match_that_was_cancelled_unplayed_does_not_count(match, mina):
    interventions.cancel(match.pk, "Nobody came.")
    assert explains(client_for(mina), start(mina, BOT))


def test_dismissing_holds_for_that_game_and_leads_back(match, mina):
    client, path = client_for(mina), match.get_absolute_url()
    assert client.post(DISMISS, {"next": path}).url == path
    assert client.post(DISMISS, headers=HTMX).status_code == 200
    assert not explains(client, match)
    assert explains(client, start(mina, BOT, slug="entropia"))


def test_finishing_the_lesson_leads_back_to_a_match_without_it(match, mina, game):
    client, path = client_for(mina), match.get_absolute_url()
    last = len(LessonScene.at(game, game.lesson, 0).moments) - 1
    client.get("/games/earthquake/learn/", {"at": last - 1, "next": path})
    assert explains(client, match)
    ending = client.get("/games/earthquake/learn/", {"at": last, "next": path}).text
    assert f'href="{path}">Back to your match' in ending
    assert not explains(client, match)


def test_a_live_match_warns_that_the_lesson_stops_no_clock(mina, omar):
    path = start(mina, omar, clock="30s").get_absolute_url()
    assert "your clock runs on" in client_for(mina).get(path).text


def test_a_game_with_no_explanation_shows_nothing(match, mina, monkeypatch):
    monkeypatch.setattr("cardgames.lobby.templatetags.first_match.TEMPLATE", "{slug}/missing.html")
    assert not explains(client_for(mina), match)
