"""The `backup` and `restore` commands, run as a host runs them."""

import shlex
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cardgames.hosting.backups import archive
from tests.hosting.http_requests import make_a_move, two_players
from tests.server import Server, scratch_folder

pytestmark = pytest.mark.xdist_group("restore")

REPLAYED = """
    from cardgames.matches.history.positions import all_positions, position_of
    for match in Match.objects.order_by("started_at"):
        assert list(all_positions(match))[-1] == position_of(match)
        assert match.moves.count() == match.last_move + 1
        print(match.snapshot)
"""
EVERY_ROW = """
    import json
    from django.apps import apps
    for model in apps.get_models(include_auto_created=True):
        rows = model._base_manager.values()
        print(*sorted(json.dumps(row, sort_keys=True, default=repr) for row in rows), sep="\\n")
"""


class Crashed:
    """A site that was killed just after a reshuffle, and then backed up."""

    def __init__(self):
        with Server() as self.server:
            self.players = two_players(self.server, options="long-game")
            while "was shuffled" not in make_a_move(*self.players).html:
                pass
            self.pages = [self.table_of(player) for player in self.players]
            self.server.kill()
        self.backup = scratch_folder() / "site.zip"
        self.server.run("backup", self.backup)

    def table_of(self, player):
        return player.get().move_number, player.find(r'data-pick="([^"]+)"')

    def goes_on_at(self, server):
        """With the same logins, hands and moves."""
        with server:
            for player in self.players:
                player.server = server
            assert [self.table_of(player) for player in self.players] == self.pages
            make_a_move(*self.players)
            make_a_move(*two_players(server))


@pytest.fixture(scope="module")
def crashed():
    return Crashed()


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*") if path.is_file()}


def count_in(server, rows):
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database:
        return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


def keys_of(server):
    return [(server.data_dir / name).read_text() for name in ("secret_key", "push_key")]


def test_a_backup_restores_into_an_empty_folder_with_the_same_hands_and_deck(crashed):
    fresh = Server(empty=True)
    fresh.run("restore", crashed.backup)
    assert fresh.shell(REPLAYED) == crashed.server.shell(REPLAYED)
    assert keys_of(fresh) == keys_of(crashed.server)
    private = [crashed.backup, fresh.data_dir / "db.sqlite3", *fresh.data_dir.glob("*_key")]
    assert {path.stat().st_mode & 0o777 for path in private} == {0o600}
    shutil.copytree(crashed.server.data_dir / "static", fresh.data_dir / "static")  # To be quick.
    crashed.goes_on_at(fresh)


def test_data_is_replaced_only_when_asked_and_is_kept_even_if_damaged(crashed):
    used = Server()
    (used.data_dir / "db.sqlite3").write_text("damaged")
    (used.data_dir / "secret_key").write_text("another key")
    before = files_of(used.data_dir)
    assert "Add --replace" in used.run("restore", crashed.backup, check=False).stderr
    assert files_of(used.data_dir) == before

    said = used.run("restore", "--replace", crashed.backup).stdout
    (kept,) = used.data_dir.glob("replaced-*")
    assert str(kept) in said
    assert files_of(kept) == {name: was for name, was in before.items() if ".lock" not in name}
    assert count_in(used, "matches_match") == 1


def test_the_command_that_a_restore_prints_undoes_it(crashed, tmp_path):
    site = Server(empty=True)
    shutil.copytree(crashed.server.data_dir, site.data_dir)
    site.shell("import os; User.objects.create_user('latecomer'); os._exit(0)")
    assert (site.data_dir / "db.sqlite3-wal").stat().st_size
    undo = site.run("restore", "--replace", crashed.backup).stdout.splitlines()[-1]
    latecomers = "accounts_user WHERE username = 'latecomer'"
    assert count_in(site, latecomers) == 0
    site.run(*shlex.split(undo)[-3:])
    assert count_in(site, latecomers) == 1
    assert "is neither a backup" in site.run("restore", "--replace", tmp_path, check=False).stderr
    assert str(site.data_dir) in site.run("backup", tmp_path / "site.zip").stdout


@pytest.mark.parametrize("key", [b"", b"\xff\x00\xfe"])
def test_a_restore_mends_a_damaged_key(crashed, key):
    site = Server()
    (site.data_dir / "secret_key").write_bytes(key)
    site.run("restore", "--replace", crashed.backup)
    assert keys_of(site) == keys_of(crashed.server)


@pytest.mark.parametrize("left", [None, b"", b"S"])
def test_a_lost_database_stops_the_start_until_it_is_restored(crashed, left):
    site = Server(empty=True)
    (site.data_dir / "backups").mkdir(parents=True)
    shutil.copy(crashed.backup, site.data_dir / "backups")
    if left is not None:
        (site.data_dir / "db.sqlite3").write_bytes(left)
    refusal = site.run("serve", "--port", site.port, check=False).stderr
    problem, command, afresh = refusal.splitlines()
    assert "missing or empty" in problem
    assert "start afresh" in afresh
    site.run(*shlex.split(command)[-3:])
    assert keys_of(site) == keys_of(crashed.server)


def test_a_bad_file_touches_nothing(crashed, tmp_path):
    used = Server()
    before = files_of(used.data_dir), sorted(used.data_dir.iterdir())
    (cut := tmp_path / "cut.zip").write_bytes(crashed.backup.read_bytes()[:-100])
    done = used.run("restore", "--replace", cut, check=False)
    assert done.returncode == 1
    assert done.stderr == f"CommandError: {cut} is damaged or was cut short.\n"
    assert (files_of(used.data_dir), sorted(used.data_dir.iterdir())) == before


@pytest.mark.parametrize("name", ["secret_key", "push_key"])
def test_a_backup_with_an_empty_key_is_refused(crashed, tmp_path, name):
    archive.unpack(crashed.backup, tmp_path)
    (tmp_path / name).write_text("\n")
    archive.pack(list(tmp_path.iterdir()), tmp_path / "draft", tmp_path / "site.zip")
    fresh = Server(empty=True)
    assert f"its {name} is empty" in fresh.run("restore", tmp_path / "site.zip", check=False).stderr
    assert not (fresh.data_dir / "db.sqlite3").exists()


def test_a_restore_says_the_backups_date_and_what_it_undoes(crashed, tmp_path, clock):
    archive.unpack(crashed.backup, tmp_path)
    archive.pack(list(tmp_path.iterdir()), tmp_path / "draft", tmp_path / "site.zip")
    said = Server(empty=True).run("restore", tmp_path / "site.zip").stdout
    assert "2030-01-07 at 12:00 UTC. Deletions, bans and results since then are undone." in said


def test_a_running_site_can_be_backed_up_but_not_restored(tmp_path):
    with Server() as server, ThreadPoolExecutor() as threads:
        players = two_players(server, options="long-game")
        saving = threads.submit(server.run, "backup", backup := tmp_path / "site.zip")
        while not saving.done():
            if "rematch/" in make_a_move(*players).html:
                players = two_players(server, options="long-game")
        saving.result()
        assert "Stop every server" in server.run("restore", "--replace", backup, check=False).stderr
    fresh = Server(empty=True)
    fresh.run("restore", backup)
    assert fresh.shell(REPLAYED)


def test_a_site_moves_to_postgresql_and_back_with_every_row(crashed, postgres, tmp_path):
    rows = crashed.server.shell(EVERY_ROW)
    moved = Server({"DATABASE_URL": postgres.new_database()})
    (moved.data_dir / "db.sqlite3").unlink()
    moved.run("restore", crashed.backup)
    moved.run("backup", tmp_path / "site.zip")
    back = Server(empty=True)
    back.run("restore", tmp_path / "site.zip")
    assert back.shell(EVERY_ROW) == rows
    crashed.goes_on_at(moved)

    assert "Add --replace" in moved.run("restore", crashed.backup, check=False).stderr
    execute = "from django.db import connection; connection.cursor().execute"
    moved.shell(f"{execute}('CREATE TABLE not_ours ()')")
    moved.run("restore", "--replace", crashed.backup)
    count = f"{execute}('SELECT FROM not_ours'); print(Match.objects.count())"
    assert moved.shell(count) == "1"
    (kept,) = moved.data_dir.glob("replaced-*")
    assert Server({"CARDGAMES_DATA_DIR": str(kept)}).shell("print(Match.objects.count())") == "2"
