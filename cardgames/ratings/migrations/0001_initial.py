import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(db_index=False, verbose_name="game")),
                ("mu", models.FloatField(default=1500)),
                ("sigma", models.FloatField(default=150)),
                (
                    "points",
                    models.IntegerField(
                        default=1500,
                        help_text="Mu, rounded: the number that is shown.",
                        verbose_name="rating",
                    ),
                ),
                ("played", models.PositiveIntegerField(default=0, verbose_name="rated matches")),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["slug", "-points", "-played"], name="rating_by_points")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "slug"), name="one_rating_a_game")
                ],
            },
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(db_index=False, verbose_name="game")),
                ("match_id", models.CharField(max_length=14, verbose_name="match")),
                (
                    "number",
                    models.PositiveIntegerField(
                        help_text="1 for the person’s first rated match of this game."
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                ("before", models.IntegerField()),
                ("after", models.IntegerField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rating_changes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match_id", "user"), name="rated_once"),
                    models.UniqueConstraint(
                        fields=("user", "slug", "number"), name="change_numbered_once"
                    ),
                ],
            },
        ),
    ]
