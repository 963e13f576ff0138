"""Rows stored by release 0.1.0, taken through the migrations that change their shape."""

import shutil
import sqlite3
from contextlib import closing

import msgspec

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
READ = """
    import json
    print(json.dumps({
        "subjects": {str(n.subject): n.subject for n in Notice.objects.filter(kind="old")},
        "hints": list(Hint.objects.values_list(
            "seat__hints_used", "decision", "action", "chance_of_winning", "is_logged"
        )),
    }))
"""


def test_notices_keep_their_subjects_and_seats_their_hints():
    server = Server(empty=True)
    shutil.copytree(ROOT / "tests/releases/0.1.0/data", server.data_dir)
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database, database:
        database.executemany(
            "INSERT INTO notifications_notice (user_id, kind, thread, subject, queued_at, is_read)"
            " SELECT min(id), 'old', 'old', ?, date_joined, 0 FROM accounts_user",
            [[subject] for subject in SUBJECTS],
        )
        database.execute("UPDATE matches_seat SET hint_decision = NULL")
        database.execute(
            "UPDATE matches_seat SET hints_used = 2, hint_decision = 0, hint_action = 'pass',"
            " hint_chance = 0.25, is_hint_untold = 1 WHERE id = (SELECT min(id) FROM matches_seat)"
        )
    server.run("migrate")
    found = msgspec.json.decode(server.shell(READ))
    assert found == {"subjects": SUBJECTS, "hints": [[2, 0, "pass", 0.25, False]]}
