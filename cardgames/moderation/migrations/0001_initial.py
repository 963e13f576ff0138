from django.conf import settings
from django.db import migrations, models
from django.utils import timezone

from cardgames.moderation.models.house_rules import usual_rules


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("chat", "0001_initial"),
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "text",
                    models.CharField(
                        help_text="Plain text, which everyone sees. Changing it shows it again to all.",
                        max_length=300,
                        verbose_name="text",
                    ),
                ),
                (
                    "ends_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="In UTC. Leave it empty for never.",
                        null=True,
                        verbose_name="ends",
                    ),
                ),
            ],
            options={
                "verbose_name": "announcement",
            },
        ),
        migrations.CreateModel(
            name="Appeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(max_length=2000)),
                ("made_at", models.DateTimeField(default=timezone.now, verbose_name="made")),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("granted", "Granted"), ("refused", "Refused")],
                        db_index=True,
                        default="open",
                        max_length=20,
                    ),
                ),
                ("answer", models.CharField(blank=True, max_length=500)),
                (
                    "sanction",
                    models.OneToOneField(
                        on_delete=models.CASCADE, related_name="appeal", to="accounts.sanction"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HouseRules",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "rules",
                    models.TextField(
                        default=usual_rules, help_text="Plain text, one rule on each line."
                    ),
                ),
                (
                    "contact",
                    models.TextField(
                        blank=True,
                        help_text="How to reach the people who run this site. Anyone can read it.",
                    ),
                ),
            ],
            options={
                "verbose_name": "house rules and contact",
                "verbose_name_plural": "house rules and contact",
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_set_of_rules")
                ],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "about",
                    models.CharField(
                        choices=[
                            ("line", "A chat line"),
                            ("name", "A name"),
                            ("player", "A player"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("abuse", "Insults or harassment"),
                            ("offensive", "Hateful or obscene"),
                            ("spam", "Spam or a scam"),
                            ("cheating", "Cheating or stalling"),
                            ("imitation", "Posing as someone else"),
                            ("other", "Something else"),
                        ],
                        max_length=20,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=500)),
                ("player_name", models.CharField(max_length=100, verbose_name="name at the time")),
                (
                    "evidence",
                    models.JSONField(blank=True, default=list, help_text="Copies of chat lines."),
                ),
                ("made_at", models.DateTimeField(default=timezone.now, verbose_name="made")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("upheld", "Upheld"),
                            ("dismissed", "Dismissed"),
                        ],
                        db_index=True,
                        default="open",
                        max_length=20,
                    ),
                ),
                ("decided_at", models.DateTimeField(blank=True, null=True)),
                (
                    "decided_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=models.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "line",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=models.SET_NULL,
                        related_name="+",
                        to="chat.line",
                    ),
                ),
                (
                    "matches",
                    models.ManyToManyField(blank=True, related_name="+", to="matches.match"),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=models.SET_NULL,
                        related_name="reports_against",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=models.SET_NULL,
                        related_name="reports_made",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sanctions",
                    models.ManyToManyField(
                        blank=True, related_name="reports", to="accounts.sanction"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ResetLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("made_at", models.DateTimeField(default=timezone.now)),
                ("used_at", models.DateTimeField(blank=True, null=True)),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=models.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=models.CASCADE,
                        related_name="reset_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
    ]
