"""The site's own bookkeeping: key checksums, recent form submissions and rate-limit counts."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class SiteIdentity(models.Model):
    """A single row with the checksums of the site's keys. See `hosting.keys.checksums`."""

    key_checksums = models.JSONField(default=dict)

    class Meta:
        verbose_name = _("site identity")
        verbose_name_plural = _("site identities")

    def __str__(self) -> str:
        return ", ".join(self.key_checksums)


class Submission(models.Model):
    """A recent form submission, kept to detect a repeat. See `submissions.claims`."""

    digest = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64, db_index=True)
    """A digest of the CSRF cookie that came with it."""
    response = models.TextField(blank=True)
    """The encrypted response. It is empty while the view is running."""
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name = _("submitted form")
        verbose_name_plural = _("submitted forms")

    def __str__(self) -> str:
        return self.digest


class RateLimitUse(models.Model):
    """Uses that count against an action's limit until `ends_at`. See `accounts.rate_limits`."""

    key = models.CharField(max_length=100)
    count = models.PositiveIntegerField()
    ends_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name = _("rate limit use")
        verbose_name_plural = _("rate limit uses")
        indexes = [models.Index(fields=["key", "ends_at"], name="use_by_key")]

    def __str__(self) -> str:
        return self.key
