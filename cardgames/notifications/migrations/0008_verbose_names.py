"""Gives models and fields names that can be translated. No table changes."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0007_webhook_language"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="delivery",
            options={"verbose_name": "delivery", "verbose_name_plural": "deliveries"},
        ),
        migrations.AlterModelOptions(
            name="notice",
            options={"verbose_name": "notice", "verbose_name_plural": "notices"},
        ),
        migrations.AlterModelOptions(
            name="preferences",
            options={"verbose_name": "preferences", "verbose_name_plural": "preferences"},
        ),
        migrations.AlterModelOptions(
            name="subscription",
            options={
                "verbose_name": "push subscription",
                "verbose_name_plural": "push subscriptions",
            },
        ),
        migrations.AlterModelOptions(
            name="webhook",
            options={"verbose_name": "webhook", "verbose_name_plural": "webhooks"},
        ),
        migrations.AlterField(
            model_name="delivery",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("notices", "Notices"),
                    ("test", "A test"),
                    ("confirmation", "Confirming an address"),
                    ("reset", "Resetting a password"),
                    ("security", "A warning about the account"),
                    ("post", "A club’s news"),
                ],
                default="notices",
                max_length=20,
                verbose_name="purpose",
            ),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="queued_at",
            field=models.DateTimeField(
                db_index=True, default=django.utils.timezone.now, verbose_name="queued at"
            ),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="status",
            field=models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("retrying", "Failed, and will be tried again"),
                    ("failed", "Failed for good"),
                    ("sent", "Sent"),
                    ("dropped", "No longer needed"),
                ],
                default="waiting",
                max_length=20,
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="user",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="way",
            field=models.CharField(
                choices=[("mail", "E-mail"), ("push", "Push"), ("webhook", "Chat app")],
                max_length=20,
                verbose_name="way",
            ),
        ),
    ]
