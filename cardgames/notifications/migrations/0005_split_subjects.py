"""Moves the parts of each subject, which were joined by dots, to their own columns."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

TYPES = ("player", "report", "appeal", "sanction", "resetlink")


def columns_of(subject: str) -> dict[str, str | int]:
    first, second, *seat = subject.split(".")
    if first in TYPES:
        return {"subject_type": first, "subject_id": second}
    if second.isdigit():
        return {"subject_id": first, "person_id": int(second)}
    return {"subject_id": first, "incident": second, "seat_number": int(seat[0]) if seat else -1}


def split_subjects(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    notices = apps.get_model("notifications", "Notice").objects.using(database)
    for subject in set(notices.filter(subject_id__contains=".").values_list("subject_id", flat=True)):
        notices.filter(subject_id=subject).update(**columns_of(subject))


class Migration(migrations.Migration):
    dependencies = [("notifications", "0004_subject_columns")]

    operations = [migrations.RunPython(split_subjects, migrations.RunPython.noop)]
