"""Lessons as a browser without JavaScript meets them."""

import re
from collections import Counter
from dataclasses import replace
from html import unescape

import pytest

from cardgames.lobby.tables import lifecycle
from cardgames.matches.models import Match
from games import registry
from tests.matches.playing import start
from tests.play.pages import HTMX, client_for, words

pytestmark = pytest.mark.django_db

LESSON = "/games/earthquake/learn/"
END = f"{LESSON}?at=13"
TAUGHT = [game for game in registry.current() if game.lesson]


def coach(response):
    return words(re.search(r'<p id="teaching">.*?</p>', response.text)[0])


def press_on(client, response):
    """Submits the move form by the button that is pointed out, whose picks must be on show."""
    form = re.search(r'<form id="move".*?</form>', response.text, re.DOTALL)[0]
    button = re.search(r'<button[^>]*(data-wanted|id="next")[^>]*>', form)[0]
    picks = "".join(re.findall(r'data-picks="([^"]*)"', button)).split()
    assert Counter(picks) <= Counter(re.findall(r'data-pick="([^"]*)"', response.text))
    sent = "".join(re.findall(r"<input[^>]*>", form)) + button
    fields = {
        name: unescape(value) for name, value in re.findall(r'name="(\w+)" value="(.*?)"', sent)
    }
    return client.get(response.request["PATH_INFO"], fields, follow=True)


def play_through(client, address):
    pages = [client.get(address)]
    while "You win!" not in pages[-1].text:
        pages.append(press_on(client, pages[-1]))
        assert len(pages) < 50, coach(pages[-1])
    return pages


@pytest.fixture
def invitation(mina):
    table = lifecycle.open_table(mina, registry.get("earthquake"), most_seats=3)
    return f"/join/{table.token}/"


@pytest.mark.parametrize("game", TAUGHT, ids=lambda game: game.slug)
def test_a_stranger_plays_to_a_win_with_no_query(client, game, django_assert_num_queries):
    client.get(f"/games/{game.slug}/learn/")
    with django_assert_num_queries(0):
        pages = play_through(client, f"/games/{game.slug}/learn/")
    said = " ".join(coach(page) for page in pages)
    for step in game.lesson.steps:
        assert f"{step.idea} {step.task}".strip() % {"rival": game.characters["easy"].name} in said


@pytest.mark.parametrize("game", TAUGHT, ids=lambda game: game.slug)
def test_the_last_screen_starts_a_match_against_the_easy_bot(client, game):
    end = play_through(client, f"/games/{game.slug}/learn/")[-1].text
    address, form = re.search(r'method="post" action="(.*?)"(.*?)</form>', end, re.DOTALL).groups()
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))
    assert 'name="name"' in form
    response = client.post(address, fields | {"name": "Noor"})
    match = Match.objects.get(slug=game.slug)
    assert response.url == match.get_absolute_url()
    assert sorted(seat.bot for seat in match.seats.all()) == ["", "easy"]


def test_another_legal_move_gets_a_word_on_why_and_changes_nothing(client):
    response = client.get(LESSON, {"at": 2, "action": "special:prosper"}, headers=HTMX)
    assert coach(response).startswith("Save the rest. Your two Wizards score off Nib’s three.")
    assert f'data-address="{LESSON}?at=2"' in response.text
    assert "data-staged-move" not in response.text


@pytest.mark.parametrize(
    ("at", "action"),
    [(1, "resign"), (1, "<b>"), (1, ""), (0, ""), (3, "set:goblin:2:0"), (13, "set:elf:4:0")],
)
def test_a_move_that_is_not_on_offer_is_refused(client, at, action):
    response = client.get(LESSON, {"at": at, "action": action})
    assert coach(response).startswith("That move is not allowed now.")


@pytest.mark.parametrize("at", ["14", "-1", "two", "²", "9" * 5000])
def test_a_step_that_does_not_exist_leads_to_the_beginning(client, at):
    response = client.get(LESSON, {"at": at})
    assert coach(response) == "This lesson has no such step, so here is its beginning."
    assert "Step 1 of 9" in response.text


def test_the_rivals_moves_come_one_at_a_time_and_stay_in_sight(client):
    news = [
        words(re.search(r'<p id="news".*?</p>', client.get(LESSON, {"at": at}).text)[0])
        for at in (4, 5)
    ]
    first, second = "Nib played 2 Goblins: 2 × 5 = 10.", "Nib played 3 Soldiers: 3 × 3 = 9."
    assert news == [first, f"{first} {second}"]


def test_a_member_is_not_asked_for_a_name(mina):
    end = client_for(mina).get(END).text
    assert "Play a real match" in end
    assert 'name="name"' not in end


def test_where_there_are_no_guests_a_stranger_signs_up_and_comes_back(client, settings):
    settings.ADMISSION = "members"
    assert f'href="/accounts/signup/?next={LESSON}%3Fat%3D13"' in client.get(END).text


def test_a_private_site_neither_shows_nor_offers_lessons_to_strangers(client, mina, settings):
    settings.ADMISSION = "club"
    assert client.get(LESSON).status_code == 403
    assert LESSON not in client.get("/games/earthquake/").text
    assert LESSON in client_for(mina).get("/games/earthquake/").text


@pytest.mark.parametrize("page", ["/", "/games/earthquake/"])
def test_tiles_and_the_rules_page_offer_the_lesson(client, mina, page):
    assert f'href="{LESSON}"' in client.get(page).text
    assert f'href="{LESSON}"' in client_for(mina).get(page).text


def test_a_game_need_not_have_a_lesson(client, monkeypatch):
    monkeypatch.setattr(registry, "GAMES", (replace(registry.get("earthquake"), lesson=None),))
    assert client.get(LESSON).status_code == 404
    assert LESSON not in client.get("/games/earthquake/").text


def test_a_lesson_begun_at_an_invitation_leads_back_to_it(client, invitation):
    address = re.search(rf'href="({LESSON}.*?)"', client.get(invitation).text)[1]
    *steps, end = play_through(client, address)
    assert all(f'href="{invitation}"' in page.text for page in steps)
    assert f'href="{invitation}">Back to the invitation' in end.text


def test_an_invitation_offers_the_lesson_only_until_one_has_played(invitation, omar, ines):
    start(omar, ines, slug="entropia")
    assert LESSON in client_for(omar).get(invitation).text
    start(omar, ines, slug="earthquake")
    assert LESSON not in client_for(omar).get(invitation).text


@pytest.mark.parametrize("address", ["https://example.org/join/a/", "//example.org/", "/decks/"])
def test_a_lesson_leads_back_to_nothing_but_a_table(client, address):
    assert address not in client.get(LESSON, {"at": 13, "next": address}).text
