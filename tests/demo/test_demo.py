"""The `demo` command, run as a newcomer runs it."""

import re
import sys

import pytest

from games import registry
from tests import seeded_server, services
from tests.play.pages import words
from tests.server import ROOT, Server
from tests.web import Visitor

pytestmark = pytest.mark.xdist_group("demo")

# `manage.py`, but once the people exist it raises the exception that its first argument names.
FAILING = """
import builtins, sys
import django
from cardgames.__main__ import main
django.setup()
from cardgames.demo import contents
error = getattr(builtins, sys.argv.pop(1))
def fill(people):
    raise error("No space left on device")
contents.fill = fill
main()
"""


@pytest.fixture(scope="module")
def demo():
    """A running demo site. `printed` is what the command said."""
    server = Server(
        {"CARDGAMES_EMAIL_URL": "consolemail://"}, empty=True, program=seeded_server.PROGRAM
    )
    done = server.run("demo")
    server.printed = done.stdout + done.stderr
    with server:
        yield server
    assert "Subject:" not in server.printed + server.output
    assert "ERROR" not in server.output


def failing(error, env):
    program = [sys.executable, "-c", FAILING, error]
    return Server(env | {"PYTHONPATH": str(ROOT)}, empty=True, program=program)


def passwords(demo):
    return dict(re.findall(r"^  (\w+) +(\w{4}(?:-\w{4}){3}) ", demo.printed, re.MULTILINE))


def log_in(demo, name):
    visitor = Visitor(demo).log_in(name, passwords(demo)[name])
    assert visitor.path == "/"
    return visitor


def matches_on(visitor):
    return sorted(set(visitor.find(r'href="(/matches/\w{8,}/)"')))


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_says_how_to_serve_this_folder(demo):
    assert re.search(
        rf"CARDGAMES_DATA_DIR={re.escape(str(demo.data_dir))} .* serve\n", demo.printed
    )


def test_everyone_logs_in_with_a_password_of_their_own(demo):
    assert len(set(passwords(demo).values())) == 6
    for name in passwords(demo):
        log_in(demo, name)


def test_the_guest_comes_in_by_the_printed_link(demo):
    (link,) = re.findall(r"/accounts/guest/\w+/", demo.printed)
    guest = Visitor(demo).get(link).post(link)
    assert guest.path == "/"
    assert "Zoë" in guest.get("/accounts/guest/").html


def test_it_is_the_first_players_move_in_every_game(demo):
    mina = log_in(demo, "mina")
    waiting = [path for path in matches_on(mina) if mina.get(path).actions]
    assert len(waiting) == len(registry.current())
    assert all("Your move." in mina.get(path).html for path in waiting)
    before = mina.move_number
    assert mina.move(mina.actions[0]).move_number > before


def test_she_has_friends_a_request_a_deck_and_a_table_to_join(demo):
    mina = log_in(demo, "mina")
    assert mina.find(r'"(/tables/\w+/)')
    assert all(name in mina.get("/friends/").html for name in ("omar", "ines", "theo"))
    assert "theo asks to be your friend." in words(mina.get("/inbox/").html)
    assert "My first deck" in mina.get("/decks/").html
    assert "ines, omar have played." in words(mina.get("/daily/earthquake/").html)


def test_her_club_has_chat_a_cup_that_she_won_a_league_and_a_game_night(demo):
    mina = log_in(demo, "mina")
    (path,) = set(mina.get("/clubs/").find(r'href="(/clubs/\w{14}/)"'))
    page = mina.get(path).html
    assert all(part in page for part in ("biscuits", "Autumn cup", "Winter league", "Game night"))
    code = """
        for t in Tournament.objects.order_by("made_at"):
            print(t.status, *(entry.user for entry in t.entries.filter(rank=1)))
    """
    assert demo.shell(code).splitlines() == ["ended mina", "running", "open"]


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_each_game_has_a_leaderboard(demo, game):
    board = log_in(demo, "mina").get(f"/leaderboards/{game.slug}/").html
    assert all(name in board for name in ("mina", "omar", "ines"))


def test_each_game_has_a_whole_match_to_replay(demo):
    whole = "Match.objects.filter(ended='played', seats__user__username='mina')"
    code = f"for m in {whole}: print(m.slug, m.get_absolute_url())"
    played = dict(map(str.split, demo.shell(code).splitlines()))
    assert played.keys() == {game.slug for game in registry.current()}
    mina = log_in(demo, "mina")
    for path in played.values():
        assert mina.get(f"{path}replay/").path == f"{path}replay/"


@pytest.mark.parametrize("name", ["moderator", "admin"])
def test_staff_have_a_report_to_decide(demo, name):
    assert "Buy my tips" in log_in(demo, name).get("/admin/").html


@pytest.mark.parametrize("has_a_site", [True, False], ids=["a site", "other files"])
def test_it_refuses_a_folder_that_has_data_and_changes_nothing(has_a_site):
    server = Server(empty=not has_a_site)
    if not has_a_site:
        server.run("help")
        (server.data_dir / "notes.txt").write_text("Mine")
    before = files_in(server.data_dir)
    done = server.run("demo", check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{server.data_dir} already has data" in done.stderr
    assert files_in(server.data_dir) == before


@pytest.mark.parametrize(("error", "status"), [("OSError", 1), ("KeyboardInterrupt", 130)])
def test_a_failure_leaves_no_database(error, status):
    server = failing(error, {})
    done = server.run("demo", check=False)
    assert done.returncode == status
    assert "Traceback" not in done.stderr
    left = {path.name for path in server.data_dir.iterdir()}
    assert left == {"secret_key", "push_key", "server.lock"}


@pytest.mark.usefixtures("_services")
def test_on_postgresql_it_starts_again_after_a_failure_and_then_refuses():
    with services.Postgres() as postgres:
        env = {"DATABASE_URL": postgres.new_database()}
        failed = failing("OSError", env).run("demo", check=False)
        assert "No space left on device" in failed.stderr
        site = Server(env, empty=True, program=seeded_server.PROGRAM)
        site.run("demo")
        assert "already has data" in Server(env, empty=True).run("demo", check=False).stderr
        assert site.shell("print(User.objects.count())") == "7"
