"""Gives models and fields names that can be translated. No table changes."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="deal",
            options={"verbose_name": "deal", "verbose_name_plural": "deals"},
        ),
        migrations.AlterModelOptions(
            name="try",
            options={"verbose_name": "try", "verbose_name_plural": "tries"},
        ),
        migrations.AlterField(
            model_name="deal",
            name="bot",
            field=models.CharField(max_length=20, verbose_name="bot"),
        ),
        migrations.AlterField(
            model_name="deal",
            name="day",
            field=models.DateField(verbose_name="day"),
        ),
        migrations.AlterField(
            model_name="deal",
            name="version",
            field=models.PositiveSmallIntegerField(verbose_name="version"),
        ),
    ]
