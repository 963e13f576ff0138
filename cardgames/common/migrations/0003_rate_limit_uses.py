from django.apps.registry import Apps
from django.db import migrations, models


def carry_counts_over(apps: Apps, schema_editor: object) -> None:
    use = apps.get_model("common", "RateLimitUse")
    old = apps.get_model("common", "RateCount")  # type: ignore[misc]
    counts = old.objects.values_list("key", "uses", "ends_at")
    use.objects.bulk_create(use(key=key, count=uses, ends_at=end) for key, uses, end in counts)


class Migration(migrations.Migration):
    dependencies = [("common", "0002_erase_deleted_rows")]

    operations = [
        migrations.CreateModel(
            name="RateLimitUse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                ("count", models.PositiveIntegerField()),
                ("ends_at", models.DateTimeField(db_index=True)),
            ],
            options={"indexes": [models.Index(fields=["key", "ends_at"], name="use_by_key")]},
        ),
        migrations.RunPython(carry_counts_over, migrations.RunPython.noop),
        migrations.DeleteModel(name="RateCount"),
    ]
