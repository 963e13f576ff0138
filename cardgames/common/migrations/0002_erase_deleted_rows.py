from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def vacuum(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Until `secure_delete` was set, SQLite could leave deleted rows in the file's free space."""
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("VACUUM")


class Migration(migrations.Migration):
    # VACUUM cannot run in a transaction.
    atomic = False

    dependencies = [("common", "0001_initial")]

    operations = [migrations.RunPython(vacuum, migrations.RunPython.noop)]
