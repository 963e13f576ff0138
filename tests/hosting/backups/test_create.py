import os
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.management import CommandError

from cardgames.hosting.backups import archive, create
from tests.server import Server, wait_until

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "secret_key").write_text("key")
    return tmp_path


def full_disk(*arguments):
    raise OSError(28, "No space left on device")


def test_there_is_a_backup_a_day_and_the_last_seven_are_kept(folder, clock):
    for _ in range(20):
        create.save_if_due()
        clock.shift(timedelta(hours=12))
    names = sorted(path.name for path in (folder / "backups").iterdir())
    assert names == [f"daily-203001{day}T120000Z.zip" for day in range(10, 17)]


def test_a_hosts_own_files_do_not_spoil_a_backup(folder):
    (folder / "old-secret_key").write_text("older")
    (folder / "spare_key").mkdir()
    create.save(folder / "site.zip")
    archive.unpack(folder / "site.zip", out := folder / "spare_key")
    assert sorted(path.name for path in out.iterdir()) == ["db.sqlite3", "secret_key"]


def test_the_newest_backup_is_no_other_kind_of_file(folder):
    create.save_if_due()
    (backup,) = (folder / "backups").iterdir()
    os.utime(backup, (0, 0))
    (folder / "backups/.DS_Store").touch()
    assert create.newest() == backup


def test_restarts_after_a_failed_upgrade_do_not_push_out_the_backup_from_before_it(folder, clock):
    for _ in range(create.KEPT_BACKUPS + 1):
        create.save_before_upgrade()
        clock.shift(timedelta(minutes=1))
    create.end_upgrade()
    create.save_before_upgrade()
    names = sorted(path.name for path in folder.glob("backups/*.zip"))
    assert names == [f"before-upgrade-20300107T12{minute}00Z.zip" for minute in ("00", "08")]


def test_a_backup_that_fails_leaves_the_earlier_one_and_nothing_else(folder, monkeypatch):
    create.save(backup := folder / "site.zip")
    before = backup.read_bytes(), sorted(folder.iterdir())
    monkeypatch.setattr(archive.ZipFile, "write", full_disk)
    with pytest.raises(CommandError, match="No space left"):
        create.save(backup)
    assert (backup.read_bytes(), sorted(folder.iterdir())) == before


def test_a_daily_backup_that_fails_is_logged(folder, monkeypatch, caplog):
    monkeypatch.setattr(archive.ZipFile, "write", full_disk)
    create.save_if_due()
    assert "The daily backup failed. Cannot back up to" in caplog.text


def test_a_backup_overwrites_no_other_kind_of_file(folder):
    with pytest.raises(CommandError, match="is not a backup"):
        create.save(folder / "secret_key")
    assert (folder / "secret_key").read_text() == "key"


def test_a_folder_with_no_data_is_not_backed_up(tmp_path):
    done = Server(empty=True).run("backup", tmp_path / "site.zip", check=False)
    assert "There is no data" in done.stderr


def test_a_database_that_has_lost_its_tables_is_not_backed_up(tmp_path):
    server = Server(empty=True)
    server.shell("from django.db import connection; connection.ensure_connection()")
    assert (server.data_dir / "db.sqlite3").stat().st_size
    assert "There is no data" in server.run("backup", tmp_path / "site.zip", check=False).stderr


def test_serve_backs_up_before_it_migrates_and_daily(tmp_path):
    server = Server()
    assert not list(server.data_dir.glob("backups/before-upgrade-*"))
    for old in server.data_dir.glob("backups/daily-*"):
        old.unlink()
    server.run("migrate", "sessions", "zero")
    with server:
        wait_until(lambda: list(server.data_dir.glob("backups/daily-*")))
    (backup,) = server.data_dir.glob("backups/before-upgrade-*")
    assert not (backup.parent / create.UPGRADING).exists()
    archive.unpack(backup, tmp_path)
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as saved:
        apps = {app for (app,) in saved.execute("SELECT app FROM django_migrations")}
    assert "matches" in apps
    assert "sessions" not in apps
