from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import migrations, models
from django.db.models.functions import Greatest, Least, Lower, Replace
from django.utils import timezone

from cardgames.accounts.names import validate_name
from cardgames.accounts.time_zones import validate_time_zone
from cardgames.common.ids import new_token


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={
                            "unique": "That name is taken, or looks too like one that is. Choose another."
                        },
                        max_length=30,
                        unique=True,
                        validators=[validate_name],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_key",
                    models.GeneratedField(
                        db_persist=True,
                        expression=Replace(
                            Replace(
                                Replace(
                                    Replace(
                                        Replace(
                                            Lower("username"), models.Value("i"), models.Value("l")
                                        ),
                                        models.Value("1"),
                                        models.Value("l"),
                                    ),
                                    models.Value("0"),
                                    models.Value("o"),
                                ),
                                models.Value("rn"),
                                models.Value("m"),
                            ),
                            models.Value("vv"),
                            models.Value("w"),
                        ),
                        output_field=models.CharField(max_length=30),
                        unique=True,
                    ),
                ),
                (
                    "display_name",
                    models.CharField(blank=True, max_length=40, verbose_name="display name"),
                ),
                (
                    "email",
                    models.EmailField(
                        blank=True, db_index=True, max_length=254, verbose_name="e-mail address"
                    ),
                ),
                (
                    "email_state",
                    models.CharField(
                        choices=[
                            ("new", "Not verified"),
                            ("asked", "Sent a link"),
                            ("verified", "Verified"),
                        ],
                        default="new",
                        max_length=20,
                        verbose_name="state of the address",
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        blank=True,
                        max_length=64,
                        validators=[validate_time_zone],
                        verbose_name="time zone",
                    ),
                ),
                (
                    "away_until",
                    models.DateTimeField(blank=True, null=True, verbose_name="on vacation until"),
                ),
                ("muted_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("banned_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("has_new_warning", models.BooleanField(default=False, editable=False)),
                ("is_guest", models.BooleanField(default=False, verbose_name="guest")),
                (
                    "is_kept_guest",
                    models.BooleanField(
                        default=False,
                        editable=False,
                        help_text="They have played, so are never cleared away.",
                    ),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False, help_text="Staff may open the admin.", verbose_name="staff"
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Untick this to log the person out everywhere and close their account.",
                        verbose_name="active",
                    ),
                ),
                (
                    "is_deleted",
                    models.BooleanField(default=False, editable=False, verbose_name="deleted"),
                ),
                ("date_joined", models.DateTimeField(default=timezone.now, verbose_name="joined")),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "permissions": [("make_reset_link", "Can make a password reset link")],
            },
        ),
        migrations.CreateModel(
            name="FriendLink",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        related_name="friend_link",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("token", models.CharField(default=new_token, max_length=20, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="GuestLink",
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
                ("token", models.CharField(default=new_token, max_length=20, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("made_at", models.DateTimeField(default=timezone.now)),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=models.CASCADE,
                        related_name="blocks_received",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "blocker",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=models.CASCADE,
                        related_name="blocks_made",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "block",
            },
        ),
        migrations.CreateModel(
            name="Friendship",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("asked_at", models.DateTimeField(default=timezone.now)),
                ("accepted_at", models.DateTimeField(blank=True, null=True)),
                (
                    "asked",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "asker",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "verbose_name": "friendship",
            },
        ),
        migrations.CreateModel(
            name="Sanction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("warning", "Warning"),
                            ("hidden_line", "Chat line hidden"),
                            ("display_name_reset", "Display name reset"),
                            ("name_reset", "Name reset"),
                            ("mute", "Mute"),
                            ("ban", "Ban"),
                        ],
                        max_length=20,
                    ),
                ),
                ("reason", models.CharField(max_length=500)),
                ("imposed_at", models.DateTimeField(default=timezone.now)),
                (
                    "ends_at",
                    models.DateTimeField(
                        blank=True, help_text="Empty if it is for good.", null=True
                    ),
                ),
                ("acknowledged_at", models.DateTimeField(blank=True, null=True)),
                ("lifted_at", models.DateTimeField(blank=True, null=True)),
                ("lift_reason", models.CharField(blank=True, max_length=500)),
                ("old_name", models.CharField(blank=True, max_length=30)),
                ("old_display_name", models.CharField(blank=True, max_length=40)),
                ("line_id", models.BigIntegerField(blank=True, null=True)),
                ("line_text", models.TextField(blank=True)),
                (
                    "match_ids",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="The matches in which it gave their seat to a bot.",
                    ),
                ),
                (
                    "imposed_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=models.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=models.CASCADE,
                        related_name="sanctions",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="SignupLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "note",
                    models.CharField(
                        help_text="Who it is for. Only staff see this.",
                        max_length=100,
                        verbose_name="note",
                    ),
                ),
                (
                    "token",
                    models.CharField(default=new_token, editable=False, max_length=20, unique=True),
                ),
                (
                    "expires_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="In UTC. Leave it empty for never.",
                        null=True,
                        verbose_name="expires",
                    ),
                ),
                (
                    "most_uses",
                    models.PositiveIntegerField(
                        blank=True,
                        help_text="How many people may sign up with it. Leave it empty for any number.",
                        null=True,
                        validators=[MinValueValidator(1)],
                        verbose_name="most uses",
                    ),
                ),
                (
                    "uses",
                    models.PositiveIntegerField(default=0, editable=False, verbose_name="uses"),
                ),
                (
                    "is_revoked",
                    models.BooleanField(
                        default=False,
                        help_text="Those who have signed up keep their accounts.",
                        verbose_name="revoked",
                    ),
                ),
                (
                    "joined",
                    models.ManyToManyField(
                        editable=False,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="used by",
                    ),
                ),
            ],
            options={
                "verbose_name": "sign-up link",
            },
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(fields=["email_state", "email"], name="user_by_email_state"),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(Lower("display_name"), name="user_by_display_name"),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(
                condition=models.Q(("is_guest", True), ("is_kept_guest", False)),
                fields=["date_joined"],
                name="guest_to_clear",
            ),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.UniqueConstraint(fields=("blocker", "blocked"), name="blocked_once"),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.CheckConstraint(
                condition=models.Q(("blocker", models.F("blocked")), _negated=True),
                name="block_takes_two",
            ),
        ),
        migrations.AddConstraint(
            model_name="friendship",
            constraint=models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship_a_pair"
            ),
        ),
        migrations.AddConstraint(
            model_name="friendship",
            constraint=models.CheckConstraint(
                condition=models.Q(("asker", models.F("asked")), _negated=True),
                name="friendship_takes_two",
            ),
        ),
    ]
