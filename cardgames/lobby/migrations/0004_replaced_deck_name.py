from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0003_expert_level"),
    ]

    operations = [
        migrations.AddField(
            model_name="tableseat",
            name="replaced_deck_name",
            field=models.CharField(
                blank=True,
                help_text="The deck that an update of the game took away.",
                max_length=200,
            ),
        ),
    ]
