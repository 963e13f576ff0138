"""Gives models and fields names that can be translated. No table changes."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("members", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="vacation",
            options={"verbose_name": "vacation", "verbose_name_plural": "vacations"},
        ),
    ]
