"""Apart from the changes of schema, which PostgreSQL refuses after rows have been written."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def copy_hints(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database, hint = schema_editor.connection.alias, apps.get_model("matches", "Hint")
    # Typed loosely, or mypy would look for these columns in today's model.
    seats: Any = apps.get_model("matches", "Seat").objects.using(database)
    hinted = seats.exclude(hint_decision=None)
    hint.objects.using(database).bulk_create(
        (
            hint(
                seat_id=seat.pk,
                decision=seat.hint_decision,
                action=seat.hint_action,
                chance_of_winning=seat.hint_chance,
                is_logged=not seat.is_hint_untold,
            )
            for seat in hinted.iterator()
        ),
        batch_size=500,
    )


class Migration(migrations.Migration):
    dependencies = [("matches", "0004_hint")]

    operations = [migrations.RunPython(copy_hints, migrations.RunPython.noop)]
