from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("matches", "0005_copy_hints")]

    operations = [
        migrations.RemoveField(model_name="seat", name=name)
        for name in ("hint_action", "hint_chance", "hint_decision", "is_hint_untold")
    ]
