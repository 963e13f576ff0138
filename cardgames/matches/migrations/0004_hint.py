import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_fill_waits_and_stand_ins")]

    operations = [
        migrations.CreateModel(
            name="Hint",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="hint",
                        serialize=False,
                        to="matches.seat",
                    ),
                ),
                ("decision", models.PositiveIntegerField()),
                ("action", models.CharField(max_length=200)),
                ("chance_of_winning", models.FloatField()),
                (
                    "is_logged",
                    models.BooleanField(
                        default=False,
                        help_text="The next move, whoever makes it, puts the hint in the log.",
                    ),
                ),
            ],
        ),
    ]
