"""Rows stored by release 0.1.0, taken through the migrations that change their shape."""

import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

from tests.server import ROOT, Server

ID = "bcdfghjkmnpqrs"
SUBJECTS = {
    ID: [ID, "", "", -1, -1],
    f"{ID}.12": [ID, "", "", -1, 12],
    f"{ID}.expired": [ID, "", "expired", -1, -1],
    f"{ID}.handed.0": [ID, "", "handed", 0, -1],
    f"{ID}.handed.1": [ID, "", "handed", 1, -1],
    **{
        f"{name}.7": ["7", name, "", -1, -1]
        for name in ("player", "report", "appeal", "sanction", "resetlink")
    },
}
INSERT_NOTICE = (
    "INSERT INTO notifications_notice (user_id, kind, thread, subject, queued_at, is_read)"
)
READ = """
    import json
    print(json.dumps({
        "subjects": {str(n.subject): n.subject for n in Notice.objects.filter(kind="old")},
        "late": [n.subject[2:4] for n in Notice.objects.filter(kind="other_missed")],
        "hints": list(Hint.objects.values_list(
            "seat__hints_used", "decision", "action", "chance_of_winning", "is_logged"
        )),
    }))
"""


@pytest.fixture
def old_site():
    server = Server(empty=True)
    shutil.copytree(ROOT / "tests/releases/0.1.0/data", server.data_dir)
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database, database:
        database.executemany(
            f"{INSERT_NOTICE} SELECT min(id), 'old', 'old', ?, date_joined, 0 FROM accounts_user",
            [[subject] for subject in SUBJECTS],
        )
        seat, match = database.execute(
            "SELECT id, match_id FROM matches_seat WHERE number = 1 AND user_id"
            " AND match_id IN (SELECT match_id FROM matches_seat WHERE number = 0 AND user_id)"
        ).fetchone()
        database.execute("UPDATE matches_seat SET hint_decision = NULL, missed_turns = 0")
        database.execute(
            "UPDATE matches_seat SET hints_used = 2, hint_decision = 0, hint_action = 'pass',"
            " hint_chance = 0.25, is_hint_untold = 1, missed_turns = 1 WHERE id = ?",
            [seat],
        )
        database.execute(
            f"{INSERT_NOTICE} SELECT user_id, 'other_missed', 'late', match_id, '2026-01-01', 0"
            " FROM matches_seat WHERE match_id = ? AND number = 0",
            [match],
        )
    return server


def assert_upgrades(server):
    server.run("migrate")
    assert msgspec.json.decode(server.shell(READ)) == {
        "subjects": SUBJECTS,
        "late": [["late", 1]],
        "hints": [[2, 0, "pass", 0.25, False]],
    }


def test_notices_keep_their_subjects_and_seats_their_hints(old_site):
    assert_upgrades(old_site)


def test_they_do_so_on_postgresql_too(old_site, postgres, tmp_path):
    old_site.run("backup", tmp_path / "old.zip")
    moved = Server({"DATABASE_URL": postgres.new_database()}, empty=True)
    moved.run("restore", tmp_path / "old.zip")
    assert "[ ] 0005_copy_hints" in moved.run("showmigrations", "matches").stdout
    assert_upgrades(moved)
