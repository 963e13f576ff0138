import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import cardgames.common.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Match",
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
                ("version", models.PositiveSmallIntegerField()),
                ("setup", models.JSONField()),
                ("seed", models.CharField(max_length=64)),
                (
                    "snapshot",
                    models.TextField(help_text="A cache of the position, which the moves rebuild."),
                ),
                ("last_move", models.PositiveIntegerField(default=0)),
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
                        default="none",
                        max_length=4,
                    ),
                ),
                (
                    "is_public",
                    models.BooleanField(default=False, verbose_name="listed for spectators"),
                ),
                ("is_rated", models.BooleanField(default=False, verbose_name="rated")),
                (
                    "ended",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played", "Played to the end"),
                            ("resigned", "By resignation"),
                            ("cancelled", "Cancelled"),
                            ("limit", "At the limit on moves"),
                        ],
                        max_length=10,
                    ),
                ),
                ("cancel_reason", models.CharField(blank=True, max_length=200)),
                (
                    "started_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("moved_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "silence_told_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When its players were last told of a long silence.",
                        null=True,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
                "permissions": [
                    ("manage_match", "Can extend, hand over, cancel and rebuild a match")
                ],
                "indexes": [
                    models.Index(fields=["ended", "-started_at"], name="match_by_ending"),
                    models.Index(fields=["slug", "-started_at", "ended"], name="match_by_game"),
                    models.Index(
                        condition=models.Q(("ended", ""), ("is_public", True)),
                        fields=["ended", "-started_at"],
                        name="match_to_watch",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("decision", models.PositiveIntegerField(blank=True, null=True)),
                ("action", models.CharField(blank=True, max_length=200)),
                ("events", models.TextField()),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("deal", "The deal"),
                            ("person", "A person"),
                            ("bot", "A bot"),
                            ("order", "A standing order"),
                            ("timeout", "A timeout"),
                            ("ban", "A ban"),
                        ],
                        max_length=10,
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="move_numbered_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=20)),
                ("standing_order", models.CharField(blank=True, max_length=20)),
                ("has_resigned", models.BooleanField(default=False)),
                ("to_move", models.BooleanField(default=False)),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="A person’s deadline, or when a bot is to move.",
                        null=True,
                    ),
                ),
                ("remind_at", models.DateTimeField(blank=True, null=True)),
                (
                    "claimed_until",
                    models.DateTimeField(
                        blank=True,
                        help_text="Set by the server that is working on a due move.",
                        null=True,
                    ),
                ),
                (
                    "is_overdue",
                    models.BooleanField(
                        default=False, help_text="A stand-in is playing the rest of this turn."
                    ),
                ),
                (
                    "missed_turns",
                    models.PositiveSmallIntegerField(
                        default=0, verbose_name="turns missed in a row"
                    ),
                ),
                (
                    "recap_from",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="The last move that this person made on their own turn, or 0.",
                    ),
                ),
                ("hints_used", models.PositiveSmallIntegerField(default=0)),
                (
                    "is_hint_untold",
                    models.BooleanField(
                        default=False,
                        help_text="The next move, whoever makes it, puts the hint in the log.",
                    ),
                ),
                ("hint_decision", models.PositiveIntegerField(blank=True, null=True)),
                ("hint_action", models.CharField(blank=True, max_length=200)),
                ("hint_chance", models.FloatField(default=0)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="matches.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["due_at"],
                        name="seat_due",
                    ),
                    models.Index(
                        condition=models.Q(("remind_at__isnull", False)),
                        fields=["remind_at"],
                        name="seat_remind",
                    ),
                    models.Index(
                        condition=models.Q(("to_move", True)), fields=["user"], name="seat_to_move"
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="seat_numbered_once"),
                    models.UniqueConstraint(fields=("match", "user"), name="one_seat_each"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("user__isnull", False),
                            models.Q(("bot", ""), _negated=True),
                            _connector="OR",
                        ),
                        name="seat_is_held",
                    ),
                ],
            },
        ),
    ]
