"""Django's password validators with plainer messages. `AUTH_PASSWORD_VALIDATORS` lists them."""

from django.contrib.auth import password_validation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext


class MinimumLengthValidator(password_validation.MinimumLengthValidator):
    def get_error_message(self) -> str:
        return ngettext(
            "That is too short. Use at least %(count)d character.",
            "That is too short. Use at least %(count)d characters.",
            self.min_length,
        ) % {"count": self.min_length}


class CommonPasswordValidator(password_validation.CommonPasswordValidator):
    def get_error_message(self) -> str:
        return _("That is one of the first passwords that anyone would guess. Choose another.")


class SimilarityValidator(password_validation.UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        return _("That is too like your name or e-mail address. Choose another.")
