from datetime import time

from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("sessions", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Preferences",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "ways",
                    models.JSONField(blank=True, default=dict, help_text="The ways for each kind."),
                ),
                (
                    "is_unsubscribed",
                    models.BooleanField(default=False, verbose_name="wants no mail"),
                ),
                ("has_quiet_hours", models.BooleanField(default=False)),
                ("quiet_from", models.TimeField(default=time(22, 0))),
                ("quiet_until", models.TimeField(default=time(8, 0))),
            ],
            options={
                "verbose_name_plural": "preferences",
            },
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "login_hash",
                    models.CharField(
                        help_text="Stops matching when a new password ends the login.",
                        max_length=128,
                    ),
                ),
                ("endpoint", models.URLField(max_length=2000, unique=True)),
                ("p256dh", models.CharField(max_length=100)),
                ("auth", models.CharField(max_length=30)),
                (
                    "session",
                    models.OneToOneField(
                        on_delete=models.CASCADE, related_name="+", to="sessions.session"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=30)),
                ("thread", models.CharField(max_length=30)),
                (
                    "subject",
                    models.CharField(help_text="The id of what it is about.", max_length=100),
                ),
                ("queued_at", models.DateTimeField(default=timezone.now)),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When it is to go to the outbox. Empty once it has.",
                        null=True,
                    ),
                ),
                ("is_read", models.BooleanField(default=False, verbose_name="read")),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=models.CASCADE,
                        related_name="notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["due_at"],
                        name="notice_due",
                    ),
                    models.Index(fields=["subject"], name="notice_by_subject"),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("user", "subject", "thread"), name="latest_notice_only"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "way",
                    models.CharField(choices=[("mail", "E-mail"), ("push", "Push")], max_length=20),
                ),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("notices", "Notices"),
                            ("test", "A test"),
                            ("confirmation", "Confirming an address"),
                        ],
                        default="notices",
                        max_length=20,
                    ),
                ),
                ("notice_ids", models.JSONField(blank=True, default=list)),
                ("queued_at", models.DateTimeField(db_index=True, default=timezone.now)),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True, default=timezone.now, null=True, verbose_name="next try"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("retrying", "Failed, and will be tried again"),
                            ("failed", "Failed for good"),
                            ("sent", "Sent"),
                            ("dropped", "No longer needed"),
                        ],
                        default="waiting",
                        max_length=20,
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0, verbose_name="tries")),
                ("error", models.CharField(blank=True, max_length=300, verbose_name="last error")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "subscription",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=models.SET_NULL,
                        to="notifications.subscription",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deliveries",
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["due_at"],
                        name="delivery_due",
                    )
                ],
            },
        ),
    ]
