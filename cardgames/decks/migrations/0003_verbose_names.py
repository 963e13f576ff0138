"""Gives models and fields names that can be translated. No table changes."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import cardgames.common.ids


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0002_trial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="deck",
            options={
                "ordering": ["-changed_at", "id"],
                "verbose_name": "deck",
                "verbose_name_plural": "decks",
            },
        ),
        migrations.AlterModelOptions(
            name="trial",
            options={"ordering": ["-pk"], "verbose_name": "trial", "verbose_name_plural": "trials"},
        ),
        migrations.AlterField(
            model_name="deck",
            name="changed_at",
            field=models.DateTimeField(auto_now=True, verbose_name="changed at"),
        ),
        migrations.AlterField(
            model_name="deck",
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
            model_name="deck",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="decks",
                to=settings.AUTH_USER_MODEL,
                verbose_name="owner",
            ),
        ),
    ]
