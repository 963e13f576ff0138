from django.db import models


class SiteIdentity(models.Model):
    """The one row that says which keys and address this database belongs with."""

    key_checksums = models.JSONField(default=dict)
    address = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.address
