"""Gives models and fields names that can be translated. No table changes."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="rating",
            options={"verbose_name": "rating", "verbose_name_plural": "ratings"},
        ),
        migrations.AlterModelOptions(
            name="ratingchange",
            options={"verbose_name": "rating change", "verbose_name_plural": "rating changes"},
        ),
        migrations.AlterField(
            model_name="rating",
            name="mu",
            field=models.FloatField(default=1500, verbose_name="mu"),
        ),
        migrations.AlterField(
            model_name="rating",
            name="sigma",
            field=models.FloatField(default=150, verbose_name="sigma"),
        ),
        migrations.AlterField(
            model_name="rating",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="ratings",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
        migrations.AlterField(
            model_name="ratingchange",
            name="after",
            field=models.IntegerField(verbose_name="after"),
        ),
        migrations.AlterField(
            model_name="ratingchange",
            name="before",
            field=models.IntegerField(verbose_name="before"),
        ),
        migrations.AlterField(
            model_name="ratingchange",
            name="made_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="made at"),
        ),
        migrations.AlterField(
            model_name="ratingchange",
            name="number",
            field=models.PositiveIntegerField(
                help_text="1 for the person’s first rated match of this game.",
                verbose_name="number",
            ),
        ),
        migrations.AlterField(
            model_name="ratingchange",
            name="place",
            field=models.PositiveSmallIntegerField(verbose_name="place"),
        ),
        migrations.AlterField(
            model_name="ratingchange",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="rating_changes",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
    ]
