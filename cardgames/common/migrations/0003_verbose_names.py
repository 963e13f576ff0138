"""Gives models and fields names that can be translated. No table changes."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("common", "0002_erase_deleted_rows"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="ratelimituse",
            options={"verbose_name": "rate limit use", "verbose_name_plural": "rate limit uses"},
        ),
        migrations.AlterModelOptions(
            name="siteidentity",
            options={"verbose_name": "site identity", "verbose_name_plural": "site identities"},
        ),
        migrations.AlterModelOptions(
            name="submission",
            options={"verbose_name": "submitted form", "verbose_name_plural": "submitted forms"},
        ),
    ]
