from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('chat', '0004_group_rooms'),
    ]

    operations = [
        migrations.AddField(
            model_name='line',
            name='labels',
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='line',
            name='phrase',
            field=models.CharField(blank=True, db_default='', default='', max_length=20),
        ),
    ]
