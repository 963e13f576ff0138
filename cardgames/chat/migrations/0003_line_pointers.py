from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('chat', '0002_former_members'),
    ]

    operations = [
        migrations.AddField(
            model_name='line',
            name='label_length',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='line',
            name='place',
            field=models.CharField(blank=True, max_length=100),
        ),
    ]
