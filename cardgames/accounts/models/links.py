"""Secret links: a guest's log-in link, and the sign-up links of a private site."""

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cardgames.common.ids import TOKEN_LENGTH, new_token
from games.engine.text.bidi import isolate


class GuestLink(models.Model):
    """A link that logs a guest in. It serves as their password, so only they are shown it."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    token = models.CharField(max_length=TOKEN_LENGTH, default=new_token, unique=True)

    class Meta:
        verbose_name = _("guest link")
        verbose_name_plural = _("guest links")

    def __str__(self) -> str:
        return f"{self.user}’s link"

    def get_absolute_url(self) -> str:
        return reverse("guest_return", args=[self.token])


class SignupLinkQuerySet(models.QuerySet["SignupLink"]):
    def usable(self) -> "SignupLinkQuerySet":
        in_time = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
        has_room = Q(most_uses=None) | Q(uses__lt=F("most_uses"))
        return self.filter(in_time, has_room, is_revoked=False)


class SignupLink(models.Model):
    """A link from staff, which is the only way to sign up on a private site."""

    note = models.CharField(
        _("note"), max_length=100, help_text=_("Who it is for. Only staff see this.")
    )
    token = models.CharField(
        max_length=TOKEN_LENGTH, default=new_token, unique=True, editable=False
    )
    expires_at = models.DateTimeField(
        _("expires"), null=True, blank=True, help_text=_("In UTC. Leave it empty for never.")
    )
    most_uses = models.PositiveIntegerField(
        _("most uses"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text=_("How many people may sign up with it. Leave it empty for any number."),
    )
    uses = models.PositiveIntegerField(_("uses"), default=0, editable=False)
    is_revoked = models.BooleanField(
        _("revoked"), default=False, help_text=_("Those who have signed up keep their accounts.")
    )
    joined = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="+", editable=False, verbose_name=_("used by")
    )

    objects = SignupLinkQuerySet.as_manager()

    class Meta:
        verbose_name = _("sign-up link")
        verbose_name_plural = _("sign-up links")

    def __str__(self) -> str:
        return isolate(self.note)

    @property
    def path(self) -> str:
        return reverse("signup_link", args=[self.token])
