"""Stores for existing matches what used to be worked out each time that it was needed."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef, Q, TextField, Value
from django.db.models.functions import Concat, Substr

MOST_SEATS = 8


def fill_waits(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("matches", "Seat").objects.using(schema_editor.connection.alias)
    awaited = seats.filter(to_move=True, bot="", match__ended="")
    awaited.filter(match__clock="live", is_overdue=False).update(needs_witness=True)
    for seat in awaited.filter(match__clock="none").select_related("match", "user"):
        away_until = seat.user.away_until if seat.user else None
        since = max(filter(None, [seat.match.moved_at, away_until]))
        seat.patience_ends_at = since + timedelta(days=7)
        seat.save(update_fields=["patience_ends_at"])


def mark_stand_ins(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Puts `BotsStoodIn` before the events of each move that a bot made in a person's seat."""
    database = schema_editor.connection.alias
    moves = apps.get_model("matches", "Move").objects.using(database)
    people = apps.get_model("matches", "Seat").objects.using(database).exclude(user=None)
    # A window that ran out was passed by nobody.
    by_bot = Q(cause="bot") | (Q(cause="timeout") & ~Q(action__in=["pass", "resign"]))
    for number in range(MOST_SEATS):
        is_a_persons = Exists(people.filter(match=OuterRef("match"), number=number))
        mark = Value(f'[{{"type":"BotsStoodIn","seats":[{number}]}},')
        moves.filter(by_bot, is_a_persons, seat=number, events__startswith="[{").update(
            events=Concat(mark, Substr("events", 2), output_field=TextField())
        )


def name_the_late(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A notice that others missed a turn becomes one notice about each of their seats."""
    database = schema_editor.connection.alias
    notices = apps.get_model("notifications", "Notice").objects.using(database)
    seats = apps.get_model("matches", "Seat").objects.using(database)
    for notice in list(notices.filter(kind="other_missed")):
        stored, match_id = notice.pk, notice.subject_id
        for seat in seats.filter(match=match_id, missed_turns__gt=0).exclude(user=notice.user_id):
            notice.incident = "timed_out" if seat.missed_turns >= 3 else "late"
            notice.pk, notice.seat_number = None, seat.number
            notice.save()
        notices.filter(pk=stored).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_live_clocks_and_silences"),
        ("notifications", "0005_split_subjects"),
    ]

    operations = [
        migrations.RunPython(fill_waits, migrations.RunPython.noop),
        migrations.RunPython(mark_stand_ins, migrations.RunPython.noop),
        migrations.RunPython(name_the_late, migrations.RunPython.noop),
    ]
