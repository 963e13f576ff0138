import csv
from datetime import timedelta
from io import StringIO

from cardgames.accounts.models import User
from cardgames.tournaments import organising
from cardgames.tournaments.models import Tournament
from tests.tournaments import running
from tests.tournaments.pages.visits import by_seed, get

NAMES = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", 'a;=1,"b"', "שרה", "김민준"]


def event_of(user, tournament):
    lines = get(user, tournament, "start.ics").text.replace("\r\n ", "").splitlines()
    return dict(line.split(":", 1) for line in lines)


def test_the_standings_open_in_a_spreadsheet_with_every_name_as_text(mina):
    tournament = running.started(mina, len(NAMES), table_size=4, round_count=1)
    running.finish_round(tournament)
    for user, name in zip(by_seed(tournament), NAMES, strict=True):
        User.objects.filter(pk=user.pk).update(display_name=name)
    response = get(mina, tournament, "standings.csv")
    assert response["Content-Disposition"] == 'attachment; filename="spring-open.csv"'
    assert response.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(StringIO(response.content.decode("utf-8-sig"))))
    as_text = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "'\t=1", *NAMES[5:]]
    assert sorted(row["Player"] for row in rows) == sorted(as_text)
    assert [rows[0][column] for column in ("Rank", "Points", "Round 1")] == ["1", "3", "Won"]
    assert len(rows[0]) == len(response.text.splitlines()[0].split(","))
    assert not set("\u200e\u2066\u2068\u2069") & set(response.text)


def test_the_start_goes_into_a_calendar_with_its_name_as_text(mina, clock):
    tournament = running.make(mina, clock="live")
    Tournament.objects.update(name="a;b,c\\\r\nEND:VEVENT " + "밤" * 35)
    body = get(mina, tournament, "start.ics").content
    assert all(len(line) <= 75 and line.decode() for line in body.split(b"\r\n")[:-1])
    lines = body.decode().replace("\r\n ", "").split("\r\n")
    assert "SUMMARY:a\\;b\\,c\\\\ END:VEVENT " + "밤" * 35 in lines
    assert {"DTSTART:20300107T122000Z", "DTEND:20300107T125000Z"} < set(lines)
    assert lines.count("END:VEVENT") == 1
    assert "TRIGGER:-PT15M" in lines


def test_a_moved_start_replaces_the_event_that_a_calendar_has(mina, clock):
    tournament = running.make(mina)
    before = event_of(mina, tournament)
    organising.reschedule(tournament.pk, mina, tournament.starts_at + timedelta(days=1))
    after = event_of(mina, tournament)
    assert after["UID"] == before["UID"]
    assert int(after["SEQUENCE"]) > int(before["SEQUENCE"])
    assert after["DTSTART"] == "20300108T122000Z"
