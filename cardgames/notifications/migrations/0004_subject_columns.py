from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("notifications", "0003_fixed_mail")]

    operations = [
        migrations.RemoveConstraint("notice", "latest_notice_only"),
        migrations.RemoveIndex("notice", "notice_by_subject"),
        migrations.RenameField("notice", "subject", "subject_id"),
        migrations.AlterField("notice", "subject_id", models.CharField(max_length=100)),
        migrations.AddField("notice", "subject_type", models.CharField(blank=True, max_length=30)),
        migrations.AddField("notice", "incident", models.CharField(blank=True, max_length=30)),
        migrations.AddField("notice", "seat_number", models.SmallIntegerField(default=-1)),
        migrations.AddField("notice", "person_id", models.BigIntegerField(default=-1)),
        migrations.AddIndex(
            "notice", models.Index(fields=["subject_id"], name="notice_by_subject")
        ),
        migrations.AddConstraint(
            "notice",
            models.UniqueConstraint(
                fields=(
                    "user_id",
                    "subject_id",
                    "subject_type",
                    "incident",
                    "seat_number",
                    "person_id",
                    "thread",
                ),
                name="latest_notice_only",
            ),
        ),
    ]
