from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_for_notices_only(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """These were confirmed with no login, which the owner of a mistyped address could do too."""
    users = apps.get_model("accounts", "User").objects
    users.filter(email_state="verified").update(email_state="notices_only")


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='user',
            name='email_state',
            field=models.CharField(choices=[('new', 'Not verified'), ('asked', 'Sent a link'), ('verified', 'Verified'), ('notices_only', 'Verified for notices, but not for password resets'), ('refused', 'Refused by the mail server')], default='new', max_length=20, verbose_name='state of the address'),
        ),
        migrations.RunPython(keep_for_notices_only),
    ]
