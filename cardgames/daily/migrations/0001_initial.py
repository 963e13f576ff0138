import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("matches", "0009_seals_and_hints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("slug", models.SlugField(db_index=False, verbose_name="game")),
                (
                    "is_practice",
                    models.BooleanField(default=False, verbose_name="for guests’ practice"),
                ),
                ("version", models.PositiveSmallIntegerField()),
                ("setup", models.JSONField()),
                ("seed", models.CharField(max_length=64)),
                ("bot", models.CharField(max_length=20)),
                ("is_sealed", models.BooleanField(default=True, verbose_name="sealed")),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_sealed", True)), fields=["day"], name="deal_sealed"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("day", "slug", "is_practice"), name="one_deal_a_day"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Try",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "place",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Set only if the try was played to its end.",
                        null=True,
                    ),
                ),
                (
                    "margin",
                    models.IntegerField(
                        default=0, help_text="The person’s score, less the best bot’s."
                    ),
                ),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tries",
                        to="daily.deal",
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="daily_tries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "tries",
                "indexes": [
                    models.Index(
                        condition=models.Q(("ended_at", None)), fields=["deal"], name="try_running"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("deal", "user"), name="one_try_each")
                ],
            },
        ),
    ]
