"""What SQLite's files keep, and who may read them."""

import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.db import connection

from cardgames.hosting import sqlite_checkpoints
from cardgames.realtime import loop
from tests.server import Server

SECRET = "what was deleted"
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="These are SQLite's files.")


def stored(database):
    return b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))


@on_sqlite
def test_deleted_text_leaves_the_database_and_its_log(transactional_db, settings, mina):
    mina.display_name = SECRET
    mina.save()
    mina.delete()
    loop.run_once()
    assert SECRET.encode() not in stored(settings.DATA_DIR / "test.sqlite3")


@on_sqlite
def test_emptying_the_log_does_not_wait_for_a_reader(transactional_db, mina):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.executescript("BEGIN; SELECT * FROM accounts_user")
        mina.save()
        assert not sqlite_checkpoints.empty_log()
    assert sqlite_checkpoints.empty_log()


def test_what_the_first_release_deleted_is_in_no_backup_and_goes_at_the_upgrade(tmp_path):
    server = Server()
    with closing(sqlite3.connect(database := server.data_dir / "db.sqlite3")) as old:
        old.executescript(f"""
            PRAGMA secure_delete=OFF;
            INSERT INTO django_session VALUES ('x', '{SECRET * 10_000}', '2030-01-01');
            DELETE FROM django_session;
            DELETE FROM django_migrations WHERE app = 'common' AND name != '0001_initial';
        """)
    assert SECRET.encode() in stored(database)
    server.run("backup", tmp_path / "site.zip")
    with ZipFile(tmp_path / "site.zip") as backup:
        assert SECRET.encode() not in backup.read("db.sqlite3")
    server.run("migrate")
    assert SECRET.encode() not in stored(database)


def open_to_others(folder):
    return [path.name for path in folder.iterdir() if path.stat().st_mode & 0o077]


def test_whichever_command_makes_a_file_it_is_for_its_owner_alone():
    server = Server(empty=True)
    server.data_dir.mkdir(mode=0o755)
    server.run("migrate", "sessions")
    assert (server.data_dir / "db.sqlite3").exists()
    assert open_to_others(server.data_dir) == []


def test_a_database_and_keys_that_others_could_read_are_made_private():
    server = Server(empty=True)
    server.data_dir.mkdir(mode=0o755)
    for name in ("db.sqlite3", "db.sqlite3-wal", "secret_key", "push_key"):
        (server.data_dir / name).write_text("x")
        (server.data_dir / name).chmod(0o644)
    server.run("--help")
    assert open_to_others(server.data_dir) == []
