from django.db import models


class SiteIdentity(models.Model):
    """The one row that says which keys this database belongs with."""

    key_checksums = models.JSONField(default=dict)

    def __str__(self) -> str:
        return ", ".join(self.key_checksums)


class Submission(models.Model):
    """A form that a browser has just sent. `submissions.claims` writes these."""

    digest = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64, db_index=True)
    """A digest of the CSRF cookie that came with it."""
    response = models.TextField(blank=True)
    """Encrypted. It is empty while the view is running."""
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.digest


class RateLimitUse(models.Model):
    """Something done, which counts against a limit until `ends_at`. See `accounts.rate_limits`."""

    key = models.CharField(max_length=100)
    count = models.PositiveIntegerField()
    ends_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["key", "ends_at"], name="use_by_key")]

    def __str__(self) -> str:
        return self.key
