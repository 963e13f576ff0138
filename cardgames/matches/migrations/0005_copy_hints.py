"""Apart from the changes of schema, which PostgreSQL refuses after rows have been written."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("matches", "0004_hint")]

    operations = [
        migrations.RunSQL(
            "INSERT INTO matches_hint (seat_id, decision, action, chance_of_winning, is_logged) "
            "SELECT id, hint_decision, hint_action, hint_chance, NOT is_hint_untold "
            "FROM matches_seat WHERE hint_decision IS NOT NULL",
            migrations.RunSQL.noop,
        ),
    ]
