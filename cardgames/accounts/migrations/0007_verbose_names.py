"""Gives models and fields names that can be translated. No table changes."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_names_in_any_script"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="block",
            options={"verbose_name": "block", "verbose_name_plural": "blocks"},
        ),
        migrations.AlterModelOptions(
            name="friendlink",
            options={"verbose_name": "friend link", "verbose_name_plural": "friend links"},
        ),
        migrations.AlterModelOptions(
            name="friendship",
            options={"verbose_name": "friendship", "verbose_name_plural": "friendships"},
        ),
        migrations.AlterModelOptions(
            name="guestlink",
            options={"verbose_name": "guest link", "verbose_name_plural": "guest links"},
        ),
        migrations.AlterModelOptions(
            name="sanction",
            options={
                "ordering": ["-pk"],
                "verbose_name": "sanction",
                "verbose_name_plural": "sanctions",
            },
        ),
        migrations.AlterModelOptions(
            name="signuplink",
            options={"verbose_name": "sign-up link", "verbose_name_plural": "sign-up links"},
        ),
        migrations.AlterField(
            model_name="block",
            name="blocked",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="blocks_received",
                to=settings.AUTH_USER_MODEL,
                verbose_name="person blocked",
            ),
        ),
        migrations.AlterField(
            model_name="block",
            name="blocker",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="blocks_made",
                to=settings.AUTH_USER_MODEL,
                verbose_name="blocker",
            ),
        ),
        migrations.AlterField(
            model_name="block",
            name="made_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="made at"),
        ),
        migrations.AlterField(
            model_name="friendship",
            name="accepted_at",
            field=models.DateTimeField(blank=True, null=True, verbose_name="accepted at"),
        ),
        migrations.AlterField(
            model_name="friendship",
            name="asked",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="person asked",
            ),
        ),
        migrations.AlterField(
            model_name="friendship",
            name="asked_at",
            field=models.DateTimeField(default=django.utils.timezone.now, verbose_name="asked at"),
        ),
        migrations.AlterField(
            model_name="friendship",
            name="asker",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="asker",
            ),
        ),
        migrations.AlterField(
            model_name="sanction",
            name="ends_at",
            field=models.DateTimeField(
                blank=True, help_text="Empty if it is for good.", null=True, verbose_name="ends at"
            ),
        ),
        migrations.AlterField(
            model_name="sanction",
            name="imposed_at",
            field=models.DateTimeField(
                default=django.utils.timezone.now, verbose_name="imposed at"
            ),
        ),
        migrations.AlterField(
            model_name="sanction",
            name="imposed_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="imposed by",
            ),
        ),
        migrations.AlterField(
            model_name="sanction",
            name="kind",
            field=models.CharField(
                choices=[
                    ("warning", "Warning"),
                    ("hidden_line", "Chat line hidden"),
                    ("club_name", "Club’s name reset"),
                    ("tournament_name", "Tournament’s name reset"),
                    ("ruling_reason", "Organiser’s reason removed"),
                    ("display_name_reset", "Display name reset"),
                    ("name_reset", "Name reset"),
                    ("mute", "Mute"),
                    ("ban", "Ban"),
                ],
                max_length=20,
                verbose_name="kind",
            ),
        ),
        migrations.AlterField(
            model_name="sanction",
            name="reason",
            field=models.CharField(max_length=500, verbose_name="reason"),
        ),
    ]
