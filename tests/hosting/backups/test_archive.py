import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from django.db import DatabaseError
from django.db.migrations import RunSQL
from django.db.migrations.loader import MigrationLoader

from cardgames.hosting.backups import archive, databases
from tests.server import prepared_data

FILES = {"db.sqlite3": b"rows" * 50, "secret_key": b"key"}


@pytest.fixture
def backup(tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)
    archive.pack([tmp_path / name for name in FILES], tmp_path / "draft", tmp_path / "site.zip")
    return tmp_path / "site.zip"


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def database(tmp_path, django_db_blocker):
    for path in prepared_data().glob("db.sqlite3*"):
        shutil.copy(path, tmp_path)
    with django_db_blocker.unblock():
        yield tmp_path / "db.sqlite3"


def rewrite(backup, name, change):
    with ZipFile(backup) as old:
        members = {each: old.read(each) for each in old.namelist()}
    with ZipFile(backup, "w") as new:
        for each, content in (members | {name: change(members[name])}).items():
            new.writestr(each, content)


def test_a_backup_is_a_zip_with_the_documented_members(backup):
    with ZipFile(backup) as opened:
        assert opened.namelist() == ["cardgames-backup.json", "db.sqlite3", "secret_key"]
        assert json.loads(opened.read("cardgames-backup.json")) == {
            "format": 1,
            "sha256": {name: sha256(content).hexdigest() for name, content in FILES.items()},
        }


def test_any_wrong_byte_is_refused_or_harmless(backup, out):
    whole, refusals = backup.read_bytes(), 0
    for at in range(len(whole)):
        backup.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            archive.unpack(backup, out)
        except CommandError:
            refusals += 1
        else:
            assert {path.name: path.read_bytes() for path in out.iterdir()} == FILES
    assert refusals > len(whole) / 2


def test_a_file_cut_anywhere_is_refused(backup, out):
    whole = backup.read_bytes()
    for length in range(len(whole)):
        backup.write_bytes(whole[:length])
        with pytest.raises(CommandError, match=r"cut short|not a Cardgames backup"):
            archive.unpack(backup, out)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("db.sqlite3", bytes.upper, "damaged"),
        (archive.MANIFEST, lambda text: b'{"format": 3, "sha256": []}', "newer"),
        (archive.MANIFEST, lambda text: text.replace(b"secret_key", b"../secret_key"), "damaged"),
    ],
)
def test_a_sound_zip_with_the_wrong_contents_is_refused(backup, out, name, change, message):
    rewrite(backup, name, change)
    with pytest.raises(CommandError, match=message):
        archive.unpack(backup, out)


def test_another_programs_zip_is_refused(tmp_path, out):
    with ZipFile(tmp_path / "photos.zip", "w") as photos:
        photos.writestr("cat.jpg", "cat")
    with pytest.raises(CommandError, match="not a Cardgames backup"):
        archive.unpack(tmp_path / "photos.zip", out)


def test_a_database_from_a_newer_version_is_refused(database):
    databases.check(database)
    with closing(sqlite3.connect(database)) as raw, raw:
        raw.execute("INSERT INTO django_migrations VALUES (NULL, 'matches', '9999', '2030-01-01')")
    with pytest.raises(CommandError, match="newer version"):
        databases.check(database)


def test_a_damaged_database_is_refused(database):
    databases.check(database)
    whole = database.read_bytes()
    database.write_bytes(whole[:-20_000] + b"x" * 20_000)
    with pytest.raises(DatabaseError):
        databases.check(database)


def test_the_models_describe_the_whole_schema_as_a_copy_between_databases_assumes():
    migrations = MigrationLoader(None).disk_migrations.values()
    assert not [step for each in migrations for step in each.operations if isinstance(step, RunSQL)]


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        ("DROP TABLE matches_move", "no such table: matches_move"),
        ("ALTER TABLE django_session DROP COLUMN session_data", "no such column"),
        ("DELETE FROM django_migrations", "holds no site"),
    ],
)
def test_a_database_that_lacks_a_part_is_refused(database, harm, reason):
    with closing(sqlite3.connect(database)) as raw, raw:
        raw.execute(harm)
    with pytest.raises(DatabaseError, match=reason):
        databases.check(database)


def test_an_empty_database_is_refused(database):
    (empty := database.with_name("empty")).touch()
    with pytest.raises(DatabaseError, match="holds no site"):
        databases.check(empty)
