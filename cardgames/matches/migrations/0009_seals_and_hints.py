from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0008_seat_is_passing")]

    operations = [
        migrations.AddField(
            model_name="match",
            name="allows_hints",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="match",
            name="is_sealed",
            field=models.BooleanField(db_default=False, default=False, verbose_name="sealed"),
        ),
        migrations.AddField(
            model_name="match",
            name="occasion",
            field=models.CharField(
                blank=True,
                choices=[("daily", "Daily deal"), ("practice", "Practice deal")],
                db_default="",
                default="",
                max_length=10,
            ),
        ),
    ]
