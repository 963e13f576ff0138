"""The user model, for members and guests alike."""

from collections.abc import Collection, Iterable
from datetime import tzinfo
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop, pgettext_lazy

from cardgames.accounts import names, reserved_names
from cardgames.accounts.look_alikes import folded, read_alike
from cardgames.accounts.models.user_queries import KEY_FIELDS, UserQuerySet, keys_of, name_contains
from cardgames.accounts.time_zones import validate_time_zone, zone_named
from cardgames.common.i18n.languages import MAX_CODE_LENGTH
from cardgames.common.text_search import has_word
from cardgames.realtime.sockets import close_sockets
from games.engine.text.bidi import isolate

GUEST = _("%(name)s (guest)")
DELETED = _("Deleted player")
NAME_TAKEN = _("That name is taken, or looks too like one that is. Choose another.")
MEMBERS_NAME = _("A member goes by that name. If it is you, log in. If not, add an initial.")


def shown_name(username: str, display_name: str, is_guest: bool) -> str:
    name = isolate(display_name or username)
    return GUEST % {"name": name} if is_guest else name


def with_guest_translated(copied: str) -> str:
    """Translates the guest's label in a name that was copied in English."""
    return copied.replace(" (guest)", GUEST % {"name": ""})


class UserManager(BaseUserManager["User"]):
    def get_queryset(self) -> UserQuerySet:
        return UserQuerySet(self.model, using=self._db)

    def named(self, name: str) -> UserQuerySet:
        return self.get_queryset().named(name)

    def named_like(self, name: str) -> UserQuerySet:
        return self.get_queryset().named_like(name)

    def members_called(self, name: str) -> UserQuerySet:
        return self.get_queryset().members_called(name)

    def shown_with(self, word: str) -> models.QuerySet["User"]:
        """Finds the users with this word in their name or in `str(user)`. It scans the table."""
        found = name_contains(word)
        if has_word(GUEST % {"name": ""}, word):
            found |= models.Q(is_guest=True)
        if has_word(DELETED, word):
            found |= models.Q(is_deleted=True)
        return self.filter(found) | self.named_like(word)

    def with_ids(self, *user_ids: int | None) -> models.QuerySet["User"]:
        return self.filter(pk__in=[pk for pk in user_ids if pk is not None])

    def lock(self, user_id: int) -> "User":
        """Locks a user's row until the transaction ends, and returns a fresh copy."""
        return self.select_for_update(no_key=True).get(pk=user_id)

    def get_by_natural_key(self, username: str | None) -> "User":
        # `createsuperuser` asks this whether a name is taken.
        return self.named_like(username or "").closest_to(username or "")[:1].get()

    def create_user(
        self, username: str, email: str = "", password: str | None = None, **fields: Any
    ) -> "User":
        """Stores a user without validation. With no password, they cannot use the login page."""
        user = self.model(username=names.normalise_name(username), email=email.lower(), **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(
        self, username: str, email: str = "", password: str | None = None, **fields: Any
    ) -> "User":
        fields |= {"is_staff": True, "is_superuser": True}
        return self.create_user(username, email, password, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    """A member or a guest. `str(user)` is the name to show, and marks a guest as one.

    That text is wrapped in bidi isolates, so it is safe in any sentence. To store, export or
    compare it, pass it through `bidi.plain`.
    """

    class EmailState(models.TextChoices):
        NEW = "new", pgettext_lazy("e-mail address", "Not verified")
        ASKED = "asked", _("Sent a link")
        VERIFIED = "verified", pgettext_lazy("e-mail address", "Verified")
        REFUSED = "refused", _("Refused by the mail server")

    class StagingSpeed(models.IntegerChoices):
        NORMAL = 1, pgettext_lazy("speed", "Normal")
        QUICK = 2, _("Twice as fast")

    username = models.CharField(
        _("name"),
        max_length=names.MAX_NAME_LENGTH,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    display_name = models.CharField(
        _("display name"), max_length=names.MAX_DISPLAY_NAME_LENGTH, blank=True
    )
    # Python makes these from the names, since databases differ on case outside ASCII.
    name_key = models.TextField(default="", editable=False)
    folded_name = models.TextField(default="", editable=False)
    display_name_key = models.TextField(default="", editable=False)
    folded_display_name = models.TextField(default="", editable=False)
    email = models.EmailField(_("e-mail address"), blank=True, db_index=True)
    email_state = models.CharField(
        _("state of the address"), max_length=20, choices=EmailState, default=EmailState.NEW
    )
    time_zone = models.CharField(
        _("time zone"), max_length=64, blank=True, validators=[validate_time_zone]
    )
    language = models.CharField(
        _("language"), max_length=MAX_CODE_LENGTH, blank=True, default="", db_default=""
    )
    """Empty until it is known. It has no `choices`, so that a new language needs no migration."""
    staging_speed = models.PositiveSmallIntegerField(
        _("speed at which moves are shown"),
        choices=StagingSpeed,
        default=StagingSpeed.NORMAL,
        db_default=StagingSpeed.NORMAL,
    )
    away_until = models.DateTimeField(_("on vacation until"), null=True, blank=True)
    # Denormalised from the sanctions in force, so that enforcing them costs no query.
    muted_until = models.DateTimeField(null=True, blank=True, editable=False)
    banned_until = models.DateTimeField(null=True, blank=True, editable=False)
    has_new_warning = models.BooleanField(default=False, editable=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    is_kept_guest = models.BooleanField(
        default=False, editable=False, help_text=_("They have played, so are never cleared away.")
    )
    is_staff = models.BooleanField(
        _("staff"), default=False, help_text=_("Staff may open the admin.")
    )
    is_active = models.BooleanField(
        _("active"),
        default=True,
        help_text=_("Untick this to log the person out everywhere and close their account."),
    )
    is_deleted = models.BooleanField(_("deleted"), default=False, editable=False)
    date_joined = models.DateTimeField(_("joined"), default=timezone.now)

    # Django holds a new password here until it is saved.
    _password: str | None

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["email"]

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        permissions = [("make_reset_link", gettext_noop("Can make a password reset link"))]
        constraints = [models.UniqueConstraint(fields=["name_key"], name="no_look_alike_names")]
        indexes = [
            models.Index(fields=["email_state", "email"], name="user_by_email_state"),
            models.Index(fields=["folded_name"], name="user_by_name"),
            models.Index(fields=["display_name_key"], name="user_by_display_name"),
            models.Index(
                fields=["date_joined"],
                condition=models.Q(is_guest=True, is_kept_guest=False),
                name="guest_to_clear",
            ),
        ]

    def __str__(self) -> str:
        if self.is_deleted:
            return str(DELETED)
        return shown_name(self.username, self.display_name, self.is_guest)

    def save(self, **options: Any) -> None:
        """Closes the user's sockets if this ends their logins, whichever page or command did it."""
        ends_logins = not self._state.adding and (self._password is not None or not self.is_active)
        if ends_logins and self._password is not None:
            # A password replaces a guest's link, even one set by a reset link or a command.
            self.is_guest = False
        if (fields := options.get("update_fields")) is None:
            self.set_keys(KEY_FIELDS)
        else:
            options["update_fields"] = {*fields, *self.set_keys(KEY_FIELDS.keys() & fields)}
        super().save(**options)
        if ends_logins:
            close_sockets(self.pk)

    def set_keys(self, name_fields: Iterable[str]) -> Collection[str]:
        """Makes the keys of these names again, and returns the keys' fields."""
        keys: dict[str, str] = {}
        for field in name_fields:
            keys |= keys_of(field, getattr(self, field))
        if "name_key" in keys and self.name_key == f"{keys['name_key']}/{self.pk}":
            # A migration let this name stay beside an older look-alike.
            del keys["name_key"]
        for field, key in keys.items():
            setattr(self, field, key)
        return keys.keys()

    def get_session_auth_hash(self) -> str:
        """Ends all sessions on a change of rank.

        Otherwise a session opened with a moderator's reset link would gain the new rights.
        """
        login = f"{super().get_session_auth_hash()}|{self.is_staff}|{self.is_superuser}"
        return salted_hmac("login", login, algorithm="sha256").hexdigest()

    @property
    def isolated_name(self) -> str:
        """The name that they log in with, made safe for a sentence as `str(user)` is."""
        return isolate(self.username)

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.time_zone)

    @property
    def has_verified_email(self) -> bool:
        return bool(self.email) and self.email_state == self.EmailState.VERIFIED

    @property
    def is_away(self) -> bool:
        return self.away_until is not None and self.away_until > timezone.now()

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def is_banned(self) -> bool:
        return self.banned_until is not None and self.banned_until > timezone.now()

    def may_act_on(self, other: "User") -> bool:
        """Whether this user may act on `other`. Only a superuser may if `other` has any rights.

        Groups and permissions count even while their holder is not staff.
        """
        if self.is_superuser:
            return True
        has_rank = other.is_staff or other.is_superuser
        return not (has_rank or other.groups.exists() or other.user_permissions.exists())

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        """Checks a name only if it is new, so that a stricter rule takes nobody's name away."""
        self.display_name = names.tidy_display_name(self.display_name)
        self.username = names.normalise_name(self.username)
        exclude = {*(exclude or ()), *self._unchanged_names()}
        super().clean_fields(exclude)
        for field in KEY_FIELDS.keys() - exclude:
            try:
                self.refuse_imitation(getattr(self, field))
            except ValidationError as error:
                raise ValidationError({field: error}) from None

    def _unchanged_names(self) -> set[str]:
        """None counts for someone who is leaving the staff, whose names may be for staff alone."""
        stored = User.objects.filter(pk=self.pk).values("is_staff", *KEY_FIELDS).first()
        if stored is None or (stored["is_staff"] and not self.is_staff):
            return set()
        return {field for field in KEY_FIELDS if stored[field] == getattr(self, field)}

    def refuse_imitation(self, name: str) -> None:
        """Refuses a name by which this user could pass for another, a bot, the site or staff."""
        reserved_names.refuse_reserved(name, reserved_names.site_names, reserved_names.bot_names)
        if not self.is_staff:
            reserved_names.refuse_reserved(name, reserved_names.staff_names)
        if self.is_guest and name and User.objects.members_called(name).exists():
            raise ValidationError(MEMBERS_NAME, code="unique")
        if User.objects.named_like(name).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_TAKEN, code="unique")
        if name and self._is_still_used_to_log_in(name):
            raise ValidationError(NAME_TAKEN, code="unique")
        if self.pk and name:
            self._refuse_reset_name(name)
        names.refuse_mixed_words(name)

    def _is_still_used_to_log_in(self, name: str) -> bool:
        """Whether this is the reset name of a member who has not logged in since, so needs it."""
        is_unaware = models.Q(last_login=None) | models.Q(
            last_login__lt=models.F("sanctions__imposed_at")
        )
        members = User.objects.filter(is_guest=False, is_deleted=False).exclude(pk=self.pk)
        reset = models.Q(sanctions__old_name__gt="", sanctions__lifted_at=None)
        old_names = members.filter(reset, is_unaware).values_list("sanctions__old_name", flat=True)
        return folded(name) in map(folded, old_names)

    def _refuse_reset_name(self, name: str) -> None:
        taken = self.sanctions.filter(lifted_at=None).values_list("old_name", "old_display_name")
        was_theirs = any(read_alike(name, old) for pair in taken for old in pair if old)
        # A display name that was reset may have read like the name that they still have.
        if was_theirs and not User.objects.filter(pk=self.pk, username=name).exists():
            raise ValidationError(_("A moderator took that name away. Choose another."))
