"""The model that records password reset links made by staff."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import User


class ResetLink(models.Model):
    """Records that staff made a password reset link for someone. Only its digest is stored."""

    user = models.ForeignKey(User, models.CASCADE, "reset_links")
    made_by = models.ForeignKey(User, models.PROTECT, "+")
    digest = models.CharField(max_length=64)
    made_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("reset link")
        verbose_name_plural = _("reset links")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.made_at}"
