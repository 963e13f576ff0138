"""Gives models and fields names that can be translated. No table changes."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import cardgames.common.ids


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0005_table_club"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="invitation",
            options={
                "ordering": ["id"],
                "verbose_name": "invitation",
                "verbose_name_plural": "invitations",
            },
        ),
        migrations.AlterModelOptions(
            name="table",
            options={"verbose_name": "table", "verbose_name_plural": "tables"},
        ),
        migrations.AlterModelOptions(
            name="tableseat",
            options={"ordering": ["id"], "verbose_name": "seat", "verbose_name_plural": "seats"},
        ),
        migrations.AlterField(
            model_name="invitation",
            name="sent_at",
            field=models.DateTimeField(
                db_index=True, default=django.utils.timezone.now, verbose_name="sent at"
            ),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitations",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
        migrations.AlterField(
            model_name="table",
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
                default="live",
                max_length=4,
                verbose_name="clock",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="club",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="tables",
                to="clubs.club",
                verbose_name="club",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="host",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="hosted_tables",
                to=settings.AUTH_USER_MODEL,
                verbose_name="host",
            ),
        ),
        migrations.AlterField(
            model_name="table",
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
            model_name="table",
            name="match",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="table",
                to="matches.match",
                verbose_name="match",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="most_seats",
            field=models.PositiveSmallIntegerField(verbose_name="most seats"),
        ),
        migrations.AlterField(
            model_name="table",
            name="opened_at",
            field=models.DateTimeField(
                db_index=True, default=django.utils.timezone.now, verbose_name="opened at"
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="options",
            field=models.JSONField(blank=True, default=list, verbose_name="options"),
        ),
        migrations.AlterField(
            model_name="table",
            name="rematch_of",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="rematch",
                to="matches.match",
                verbose_name="rematch of",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="room",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="table",
                to="chat.room",
                verbose_name="room",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="status",
            field=models.CharField(
                choices=[("open", "Open"), ("started", "Started"), ("cancelled", "Cancelled")],
                default="open",
                max_length=10,
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="touched_at",
            field=models.DateTimeField(
                default=django.utils.timezone.now, verbose_name="touched at"
            ),
        ),
        migrations.AlterField(
            model_name="tableseat",
            name="bot",
            field=models.CharField(
                blank=True,
                choices=[
                    ("easy", "Easy"),
                    ("normal", "Normal"),
                    ("hard", "Hard"),
                    ("expert", "Expert"),
                ],
                max_length=20,
                verbose_name="bot",
            ),
        ),
        migrations.AlterField(
            model_name="tableseat",
            name="user",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="table_seats",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
    ]
