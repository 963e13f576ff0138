from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="user",
            name="email_state",
            field=models.CharField(
                choices=[
                    ("new", "Not verified"),
                    ("asked", "Sent a link"),
                    ("verified", "Verified"),
                    ("refused", "Refused by the mail server"),
                ],
                default="new",
                max_length=20,
                verbose_name="state of the address",
            ),
        ),
    ]
