"""Replaces the key that the database made of each name with keys that Python makes."""

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from cardgames.accounts.look_alikes import folded, name_key

KEYS = ("name_key", "folded_name", "display_name_key", "folded_display_name")


def fill_keys(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Of two names that now look alike, the later gets its id after its key, and so is kept."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    rows, taken = list(users.only("username", "display_name").order_by("pk")), set()
    for user in rows:
        key = name_key(user.username)
        user.name_key = f"{key}/{user.pk}" if key in taken else key
        taken.add(key)
        user.folded_name = folded(user.username)
        user.display_name_key = name_key(user.display_name)
        user.folded_display_name = folded(user.display_name)
    users.bulk_update(rows, KEYS, batch_size=100)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_language")]

    operations = [
        migrations.RemoveIndex("user", "user_by_display_name"),
        migrations.RemoveField("user", "name_key"),
        *(
            migrations.AddField("user", name, models.TextField(default="", editable=False))
            for name in KEYS
        ),
        migrations.RunPython(fill_keys, migrations.RunPython.noop),
        migrations.AddConstraint(
            "user", models.UniqueConstraint(fields=["name_key"], name="no_look_alike_names")
        ),
        migrations.AddIndex("user", models.Index(fields=["folded_name"], name="user_by_name")),
        migrations.AddIndex(
            "user", models.Index(fields=["display_name_key"], name="user_by_display_name")
        ),
    ]
