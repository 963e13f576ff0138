"""What one person stores is worded afresh for each reader."""

import re
from html import unescape

import pytest
from django.utils import translation

from cardgames.accounts.models import Sanction
from cardgames.chat.models import Line
from cardgames.lobby.tables import lifecycle, seating
from cardgames.members.personal_data.deletion import delete_account
from cardgames.moderation.models import Appeal, HouseRules, Report
from cardgames.moderation.reports.create import report_player
from cardgames.moderation.sanctions.appeals import answer
from games import registry
from games.engine.text.bidi import plain
from tests.games.entropia.positions import position
from tests.languages.marks import FIRST, SECOND, marks_in, reading
from tests.moderation.factories import make_moderator
from tests.play.pages import HTMX, client_for, words


@pytest.fixture
def table(mina, omar, monkeypatch):
    game = registry.get("entropia")
    state = position("void", "storm", boards={1: "2 drifter, lava"})
    monkeypatch.setattr(game.rules, "start", lambda setup, chance: (state, ()))
    table = lifecycle.open_table(reading(mina, FIRST), game, most_seats=2)
    seating.sit(table.pk, reading(omar, SECOND), table.token)
    table.refresh_from_db()
    return table


def say(table, user, **fields):
    return client_for(user).post(f"/chat/{table.room_id}/say/", fields, headers=HTMX)


def said(table, reader):
    html = client_for(reader).get(f"/chat/{table.room_id}/lines/", headers=HTMX).text
    return [words(line) for line in re.findall(r'<p class="chat-text".*?</p>', html)]


def test_a_phrase_is_translated_and_the_same_words_typed_are_not(table, mina, omar):
    say(table, mina, phrase="good-luck")
    say(table, mina, text="Good luck!")
    assert say(table, mina, phrase="nonsense").status_code == 422
    assert said(table, omar) == [f"‹{SECOND}›Good luck!", "Good luck!"]


def test_a_pointer_is_translated_and_still_names_its_player(table, mina, omar):
    offered = client_for(mina).get(f"/matches/{table.match_id}/targets/").text
    pointer = re.search(r'value="([^"]*)" data-points-at="planet-1-drifter"', offered)[1]
    say(table, mina, pointer=unescape(pointer), text="That one")
    (line,) = said(table, omar)
    assert marks_in(line) == {SECOND}
    assert str(table.match.seats.get(number=1).user) in line


def test_deleting_an_account_erases_its_phrases(table, mina, omar):
    say(table, mina, phrase="yes")
    delete_account(mina)
    assert (Line.objects.get().phrase, said(table, omar)[0][-8:]) == ("", "deleted.")


def test_a_starter_deck_is_held_by_its_english_name(mina):
    game = registry.get("solarcards")
    with translation.override(FIRST):
        table = lifecycle.open_table(mina, game, most_seats=2)
    name = game.decks.starters()[0].name
    assert table.seats.get().deck_name == name
    page = client_for(reading(mina, SECOND)).get(table.get_absolute_url()).text
    assert f"brought “‹{SECOND}›{name}”" in plain(page)


def test_the_usual_house_rules_stay_translated_once_saved(db):
    with translation.override(FIRST):
        usual, own = HouseRules(), HouseRules(rules="Be kind.")
    with translation.override(SECOND):
        assert (marks_in(usual.rule_list), own.rule_list) == ({SECOND}, ["Be kind."])


@pytest.fixture
def moderator(mina, omar):
    """Has warned Omar, with the reason that the form suggested, and then refused his appeal."""
    milo = reading(make_moderator("milo"), FIRST)
    client, page = client_for(milo), report_player(mina, omar, "player", "spam").admin_url
    suggested = str(client.get(page).context["form"]["reason"].value())
    client.post(page, {"decision": "warning", "hours": "24", "reason": suggested})
    appeal = Appeal.objects.create(sanction=Sanction.objects.get(), text="No")
    answer(make_moderator("hana"), appeal, "Yes", is_granted=False)
    return client


def test_a_suggested_reason_reaches_the_player_in_their_own_language(moderator, omar):
    assert Sanction.objects.get().reason == "Spam or a scam"
    page = client_for(reading(omar, SECOND)).get("/standing/").text
    assert (marks_in(page), f"‹{SECOND}›Spam or a scam" in page) == ({SECOND}, True)
    found = moderator.get("/admin/accounts/sanction/", {"q": "scam"})
    assert f"‹{FIRST}›Spam or a scam" in found.text


def test_the_log_names_what_was_acted_on_in_its_readers_language(moderator):
    page = plain(moderator.get("/admin/admin/logentry/").text)
    warning = f"‹{FIRST}›Warning: omar"
    assert [words(cell) for cell in re.findall(r'field-subject">(.*?)</td>', page)] == [
        f"‹{FIRST}›Appeal against “{warning}”",
        f"‹{FIRST}›Report {Report.objects.get().pk}: omar",
        warning,
    ]
