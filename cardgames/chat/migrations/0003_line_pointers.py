import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('chat', '0002_former_members'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='line',
            name='alias',
            field=models.CharField(blank=True, max_length=50),
        ),
        migrations.AddField(
            model_name='line',
            name='label_length',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='line',
            name='mentioned',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='chat_mentions', to=settings.AUTH_USER_MODEL, verbose_name='player pointed at'),
        ),
        migrations.AddField(
            model_name='line',
            name='place',
            field=models.CharField(blank=True, max_length=100),
        ),
    ]
