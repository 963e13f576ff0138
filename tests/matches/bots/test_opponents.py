"""The bots' names and faces, wherever they show."""

import dataclasses
import re

import pytest

from cardgames.accounts.models import User
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.bots.levels import Level
from cardgames.matches.models import Seat
from cardgames.matches.seat_names import seat_names
from games import registry
from tests.matches.playing import move, start
from tests.play.pages import client_for, words


def bots(*levels):
    return [Seat(bot=level) for level in levels]


def faces(user, address):
    return re.findall(
        r'"avatar portrait" src="[^"]*/(\w+)(?:\.\w+)?\.svg"', client_for(user).get(address).text
    )


def test_no_two_bots_share_a_name_or_a_portrait_in_any_game():
    characters = [each for game in registry.current() for each in game.characters.values()]
    assert len({each.name for each in characters}) == len(characters) == 12
    assert len({each.portrait for each in characters}) == 12


def test_a_bot_is_named_for_its_level_and_others_of_that_level_differently():
    assert seat_names("earthquake", bots("hard", "easy", "hard")) == ("Thistle", "Nib", "Bracken")
    assert len(set(seat_names("earthquake", bots(*["easy"] * 8)))) == 8


def test_a_game_that_declares_no_characters_has_plain_robots(monkeypatch, mina):
    plain = dataclasses.replace(registry.get("earthquake"), characters={})
    monkeypatch.setattr(registry, "GAMES", (plain,))
    assert seat_names("earthquake", bots("easy", "hard")) == ("Flint", "Quartz")
    assert seat_names("withdrawn-game", bots("easy")) == ("Flint",)
    assert faces(mina, start(mina, "easy").get_absolute_url()) == ["bot"]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_person_cannot_pass_for_a_bot_whether_or_not_it_is_at_the_table(level):
    seats = [Seat(user=User(username="sam", display_name="nib")), *bots(level)]
    assert seat_names("earthquake", seats)[0] == "nib (@sam)"


def test_a_stand_in_goes_by_its_persons_name_and_has_no_face(mina, omar):
    match = start(mina, omar, "normal")
    match.seats.filter(user=omar).update(bot="normal")
    page = client_for(mina).get(match.get_absolute_url()).text
    assert seat_names("earthquake", list(match.seats.all())) == ("mina", "omar", "Rivet")
    assert "a bot is standing in" in page
    assert faces(mina, match.get_absolute_url()) == ["soldier"]


def test_a_bots_face_shows_at_the_end_in_the_replay_and_in_history(mina):
    match = start(mina, "expert")
    move(match, "resign", seat=0)
    assert "Augur wins" in words(client_for(mina).get(match.get_absolute_url()).text)
    for address in ("", "replay/"):
        assert set(faces(mina, match.get_absolute_url() + address)) == {"wizard"}
    assert faces(mina, "/players/mina/history/") == ["wizard"]


def test_the_lessons_rival_is_the_easy_bot():
    assert faces(None, "/games/entropia/learn/") == ["protostar"]


def test_every_place_that_picks_a_level_offers_each_with_its_face(mina):
    table = lifecycle.open_table(mina, registry.get("solarcards"), most_seats=3)
    for address in ("/", "/games/solarcards/", "/games/solarcards/play/", table.get_absolute_url()):
        page = client_for(mina).get(address).text
        assert all(f'value="{level}"' in page for level in Level), address
        assert {"satellite", "rover", "cat", "owl"} <= set(faces(mina, address)), address


def test_an_open_table_shows_a_bots_name_and_face(mina, omar):
    table = lifecycle.open_table(mina, registry.get("solarcards"), most_seats=4)
    seating.sit(table.pk, omar, table.token)
    seating.add_bot(table.pk, mina, "expert")
    assert "Tycho Expert bot" in words(client_for(omar).get(table.get_absolute_url()).text)
    assert faces(omar, table.get_absolute_url()) == ["owl"]


@pytest.mark.parametrize(("name", "found"), [("thistle", 2), ("Bracken", 1), ("Pyre", 0)])
def test_staff_find_matches_by_a_bots_name(admin_client, mina, name, found):
    for levels in (["hard"], ["hard", "hard"], ["easy", "easy"]):
        start(mina, *levels)
    page = admin_client.get("/admin/matches/match/", {"q": name})
    assert page.context["cl"].result_count == found
