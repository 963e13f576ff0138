"""Serves the data folder that each release left, and carries on where its people stopped.

The server's clock is set from the day that the folder was made, so today's date never matters.
"""

import json
import shutil
import unicodedata
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from games import registry
from tests.play.pages import words
from tests.releases import make
from tests.releases.club import next_match, play_next_match, standings, wait_for_the_end
from tests.server import REAL_SETTINGS, wait_until
from tests.time_travel_server import AgingServer
from tests.web import Visitor, play_on

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/contents.json"))


def contents_of(folder):
    return json.loads((folder / "contents.json").read_text()) | {"folder": folder}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return contents_of(request.param)


@pytest.fixture(params=RELEASES[1:], ids=lambda folder: folder.name)
def later_release(request):
    """A release from 0.2.0 on, which has clubs, tournaments, reviews, daily deals and languages."""
    return contents_of(request.param)


@contextmanager
def serving(release, after):
    server = AgingServer(REAL_SETTINGS)
    # The static files of a folder that has been served before spare the server collecting them.
    for file in filter(Path.is_file, server.data_dir.iterdir()):
        file.unlink()
    shutil.copytree(release["folder"] / "data", server.data_dir, dirs_exist_ok=True)
    ahead = datetime.fromisoformat(release["made_at"]) + after - datetime.now(UTC)
    server.restart_after(was_down=True, seconds=ahead.total_seconds())
    try:
        yield server
    finally:
        server.stop()
    # A snapshot that no longer decodes would be passed over for the moves, with only a warning.
    assert "WARNING" not in server.output
    assert "ERROR" not in server.output


def with_stored_session(server, release):
    return Visitor(server).keep_cookie("sessionid", release["session"])


def check_decks(mina, release):
    for deck in release["decks"]:
        assert deck["path"] in mina.get("/decks/").html
        assert mina.get(f"{deck['path']}download/").html == deck["text"]


def check_finished_matches(mina, release, scratch):
    for match in release["finished"]:
        assert release["said"] in mina.get(match["path"]).html
        mina.get(f"{match['path']}replay/?move={match['last_move']}")
        assert ("You win!" in mina.html) == (match["places"] == [1, 2])
        scratch.write_text(mina.get(f"{match['path']}record/").html)
        call_command("verify", scratch, hash=match["seed_hash"], stdout=StringIO())
        assert json.loads(mina.html)["places"] == match["places"]


def check_running_matches(mina, release):
    omar = Visitor(mina.server).log_in("omar", release["password"])
    guest = Visitor(mina.server).get(release["guest_link"]).post(release["guest_link"])
    for match in release["running"]:
        mina.get(match["path"])
        assert (mina.move_number, mina.actions) == (match["last_move"], match["actions"])
        assert release["said"] in mina.html
        play_on(mina, omar.get(match["path"]), guest.get(match["path"]), moves=4)
        assert mina.get().move_number >= match["last_move"] + 4


def check_rematches(mina, release):
    """Each is dealt under the newest rules, and started by whoever did not start the last match."""
    omar = Visitor(mina.server).log_in("omar", release["password"])
    for match in release["finished"]:
        old = json.loads(mina.get(f"{match['path']}record/").html)
        assert "The first turn passes to" in omar.post(f"{match['path']}rematch/").html
        path = mina.post(f"{match['path']}rematch/").path
        mina.move("resign")
        new, game = json.loads(mina.get(f"{path}record/").html), registry.get(old["game"])
        expected = old["setup"] | {"first_seat": 1 - old["moves"][0]["seat"]}
        if game.decks:
            successors = [game.decks.successor(cards) for cards in old["setup"]["decks"]]
            expected["decks"] = [
                list(starter.cards) if starter else cards
                for starter, cards in zip(successors, old["setup"]["decks"], strict=True)
            ]
        assert (new["version"], new["setup"]) == (game.version, expected)


def log_in_in_own_language(server, release):
    """Each types their name in another form, in a browser that asks for no language."""
    people = []
    for name, language in release["languages"].items():
        typed = unicodedata.normalize("NFD", name.upper())
        people.append(Visitor(server).log_in(typed, release["password"]))
        assert f'<html lang="{language}"' in people[-1].html
    return people


def check_club(mina, release):
    club = release["club"]
    page = mina.get(club["path"]).html
    for text in (club["name"], release["said"], club["running"]["path"], *release["languages"]):
        assert text in page
    for tournament in (club["finished"], club["running"]):
        assert standings(tournament["path"], mina) == tournament["standings"]
    ines = Visitor(mina.server).log_in("ines", release["password"])
    assert ines.post(club["link"]).path == club["path"]


def check_review(mina, review):
    """They are there at the first look. A daily try's review gains the bot's once unsealed."""
    shown = mina.get(review["path"]).find(r"<b>(\d+)</b> accuracy")
    assert shown[: len(review["accuracies"])] == review["accuracies"] != []


def check_daily_try(mina, daily):
    assert daily["result"] in words(mina.get(daily["results"]).html)
    check_review(mina, daily["review"])


def finish_running_tournament(tournament, organiser, *others):
    path, players = tournament["path"], (organiser, *others)
    assert next_match(path, players)[0].move_number == tournament["last_move"]
    play_next_match(path, players, moves=4)[0].get().move("resign")
    wait_until(lambda: 'id="skip-break"' in organiser.get(path).html)
    organiser.post(f"{path}start/")
    play_next_match(path, players, moves=12)[0].get().move("resign")
    wait_for_the_end(path, organiser)
    assert standings(path, organiser) != tournament["standings"]


def test_the_first_release_is_among_them():
    assert "0.1.0" in [folder.name for folder in RELEASES]


def test_the_present_version_is_among_them():
    assert make.VERSION in [folder.name for folder in RELEASES]


def test_the_next_day_everything_is_as_it_was_left(release, tmp_path):
    with serving(release, after=timedelta(days=1)) as server:
        mina = with_stored_session(server, release)
        inbox = words(mina.get("/inbox/").html)
        assert "ines asks to be your friend." in inbox
        assert "omar invites you to play Earthquake." in inbox
        board = words(mina.get("/leaderboards/earthquake/friends/").html)
        assert release["rating"] in board
        assert "omar" in board
        assert "Leave the table" in mina.post(release["table"]).html
        check_decks(mina, release)
        check_finished_matches(mina, release, tmp_path / "record.json")
        root = Visitor(server).log_in("root", release["password"])
        assert release["said"] in root.get("/admin/").html
        check_running_matches(mina, release)
        check_rematches(mina, release)


def test_ten_years_on_only_logins_and_open_tables_have_run_out(release):
    with serving(release, after=timedelta(days=3653)) as server:
        mina = with_stored_session(server, release)
        assert mina.get("/decks/").path == "/accounts/login/"
        mina.log_in("mina", release["password"])
        wait_until(lambda: "This table was cancelled" in mina.get(release["table"]).html)
        check_decks(mina, release)
        check_running_matches(mina, release)


def test_a_month_on_the_club_carries_on_in_three_languages(later_release):
    release = later_release
    with serving(release, after=timedelta(days=30)) as server:
        mina = with_stored_session(server, release)
        check_club(mina, release)
        check_review(mina, release["review"])
        check_daily_try(mina, release["daily"])
        for match in release["finished"]:
            assert (
                json.loads(mina.get(f"{match['path']}record/").html)["version"] == match["version"]
            )
        others = log_in_in_own_language(server, release)
        finish_running_tournament(release["club"]["running"], mina, *others)
