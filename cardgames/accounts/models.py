from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    display_name = models.CharField(max_length=40, blank=True)
    is_guest = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.display_name or self.username
