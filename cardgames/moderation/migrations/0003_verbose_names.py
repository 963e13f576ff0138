"""Gives models and fields names that can be translated. No table changes."""

import django.db.models.deletion
from django.db import migrations, models

import cardgames.moderation.models.house_rules


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0002_organisers_texts"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="announcement",
            options={"verbose_name": "announcement", "verbose_name_plural": "announcements"},
        ),
        migrations.AlterModelOptions(
            name="appeal",
            options={"verbose_name": "appeal", "verbose_name_plural": "appeals"},
        ),
        migrations.AlterModelOptions(
            name="report",
            options={"verbose_name": "report", "verbose_name_plural": "reports"},
        ),
        migrations.AlterModelOptions(
            name="resetlink",
            options={
                "ordering": ["-pk"],
                "verbose_name": "reset link",
                "verbose_name_plural": "reset links",
            },
        ),
        migrations.AlterField(
            model_name="appeal",
            name="sanction",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="appeal",
                to="accounts.sanction",
                verbose_name="sanction",
            ),
        ),
        migrations.AlterField(
            model_name="appeal",
            name="status",
            field=models.CharField(
                choices=[("open", "Open"), ("granted", "Granted"), ("refused", "Refused")],
                db_index=True,
                default="open",
                max_length=20,
                verbose_name="status",
            ),
        ),
        migrations.AlterField(
            model_name="houserules",
            name="contact",
            field=models.TextField(
                blank=True,
                help_text="How to reach the people who run this site. Anyone can read it.",
                verbose_name="contact",
            ),
        ),
        migrations.AlterField(
            model_name="houserules",
            name="rules",
            field=models.TextField(
                default=cardgames.moderation.models.house_rules.usual_rules,
                help_text="Plain text, one rule on each line.",
                verbose_name="rules",
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="about",
            field=models.CharField(
                choices=[
                    ("line", "A chat line"),
                    ("name", "A name"),
                    ("player", "A player"),
                    ("club_name", "A club’s name"),
                    ("tournament_name", "A tournament’s name"),
                    ("ruling_reason", "An organiser’s reason"),
                ],
                max_length=20,
                verbose_name="about",
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="reason",
            field=models.CharField(
                choices=[
                    ("abuse", "Insults or harassment"),
                    ("offensive", "Hateful or obscene"),
                    ("spam", "Spam or a scam"),
                    ("cheating", "Cheating or stalling"),
                    ("imitation", "Posing as someone else"),
                    ("other", "Something else"),
                ],
                max_length=20,
                verbose_name="reason",
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="status",
            field=models.CharField(
                choices=[("open", "Open"), ("upheld", "Upheld"), ("dismissed", "Dismissed")],
                db_index=True,
                default="open",
                max_length=20,
                verbose_name="status",
            ),
        ),
    ]
