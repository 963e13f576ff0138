import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import cardgames.common.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("chat", "0001_initial"),
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=cardgames.common.ids.new_id,
                        editable=False,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("slug", models.SlugField(db_index=False, verbose_name="game")),
                ("most_seats", models.PositiveSmallIntegerField()),
                ("options", models.JSONField(blank=True, default=list)),
                (
                    "clock",
                    models.CharField(
                        choices=[
                            ("live", "Live, 60 seconds a turn"),
                            ("1d", "1 day a turn"),
                            ("3d", "3 days a turn"),
                            ("7d", "7 days a turn"),
                            ("none", "No clock"),
                        ],
                        default="live",
                        max_length=4,
                    ),
                ),
                ("is_public", models.BooleanField(default=False, verbose_name="public")),
                ("is_rated", models.BooleanField(default=False, verbose_name="rated")),
                (
                    "token",
                    models.CharField(
                        default=cardgames.common.ids.new_token, max_length=20, unique=True
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("started", "Started"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "opened_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("touched_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="hosted_tables",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="table",
                        to="matches.match",
                    ),
                ),
                (
                    "rematch_of",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rematch",
                        to="matches.match",
                    ),
                ),
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="table",
                        to="chat.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sent_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="lobby.table",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="TableSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard")],
                        max_length=20,
                    ),
                ),
                ("deck", models.JSONField(blank=True, default=list)),
                ("deck_name", models.CharField(blank=True, max_length=200)),
                ("standing_order", models.CharField(blank=True, max_length=20)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="lobby.table",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="table_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "seat",
                "ordering": ["id"],
            },
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["status", "-opened_at"], name="table_by_status"),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["status", "touched_at"], name="table_by_idleness"),
        ),
        migrations.AddConstraint(
            model_name="invitation",
            constraint=models.UniqueConstraint(fields=("table", "user"), name="invited_once"),
        ),
        migrations.AddConstraint(
            model_name="tableseat",
            constraint=models.UniqueConstraint(
                fields=("table", "user"), name="one_table_seat_each"
            ),
        ),
        migrations.AddConstraint(
            model_name="tableseat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("user__isnull", False), models.Q(("bot", ""), _negated=True), _connector="XOR"
                ),
                name="person_or_bot",
            ),
        ),
    ]
