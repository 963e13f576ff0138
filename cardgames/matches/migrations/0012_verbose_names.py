"""Gives models and fields names that can be translated. No table changes."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import cardgames.common.ids


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0011_tournament_deadlines_and_forfeits"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="heartbeat",
            options={"verbose_name": "heartbeat", "verbose_name_plural": "heartbeats"},
        ),
        migrations.AlterModelOptions(
            name="hint",
            options={"verbose_name": "hint", "verbose_name_plural": "hints"},
        ),
        migrations.AlterModelOptions(
            name="match",
            options={
                "permissions": [
                    ("manage_match", "Can extend, hand over, cancel and rebuild a match")
                ],
                "verbose_name": "match",
                "verbose_name_plural": "matches",
            },
        ),
        migrations.AlterModelOptions(
            name="move",
            options={"verbose_name": "move", "verbose_name_plural": "moves"},
        ),
        migrations.AlterModelOptions(
            name="seat",
            options={
                "ordering": ["number"],
                "verbose_name": "seat",
                "verbose_name_plural": "seats",
            },
        ),
        migrations.AlterField(
            model_name="match",
            name="cancel_reason",
            field=models.CharField(blank=True, max_length=200, verbose_name="cancel reason"),
        ),
        migrations.AlterField(
            model_name="match",
            name="clock",
            field=models.CharField(
                choices=[
                    ("30s", "Live, 30 seconds a turn"),
                    ("live", "Live, 60 seconds a turn"),
                    ("120s", "Live, 120 seconds a turn"),
                    ("1d", "1 day a turn"),
                    ("3d", "3 days a turn"),
                    ("7d", "7 days a turn"),
                    ("none", "No clock"),
                ],
                default="none",
                max_length=4,
                verbose_name="clock",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="ended",
            field=models.CharField(
                blank=True,
                choices=[
                    ("played", "Played to the end"),
                    ("resigned", "By resignation"),
                    ("cancelled", "Cancelled"),
                    ("limit", "At the limit on moves"),
                ],
                max_length=10,
                verbose_name="ended",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="id",
            field=models.CharField(
                default=cardgames.common.ids.new_id,
                editable=False,
                max_length=14,
                primary_key=True,
                serialize=False,
                verbose_name="id",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="last_move",
            field=models.PositiveIntegerField(default=0, verbose_name="last move"),
        ),
        migrations.AlterField(
            model_name="match",
            name="moved_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="moved at"),
        ),
        migrations.AlterField(
            model_name="match",
            name="occasion",
            field=models.CharField(
                blank=True,
                choices=[
                    ("daily", "Daily deal"),
                    ("practice", "Practice deal"),
                    ("tournament", "Tournament"),
                ],
                db_default="",
                default="",
                max_length=10,
                verbose_name="occasion",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="started_at",
            field=models.DateTimeField(
                db_index=True, default=django.utils.timezone.now, verbose_name="started at"
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="version",
            field=models.PositiveSmallIntegerField(verbose_name="version"),
        ),
        migrations.AlterField(
            model_name="move",
            name="made_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="made at"),
        ),
        migrations.AlterField(
            model_name="move",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="moves",
                to="matches.match",
                verbose_name="match",
            ),
        ),
        migrations.AlterField(
            model_name="move",
            name="number",
            field=models.PositiveIntegerField(verbose_name="number"),
        ),
        migrations.AlterField(
            model_name="move",
            name="seat",
            field=models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="seat"),
        ),
    ]
