"""The allauth adapter, which applies the site's rules to signing up, passwords and logging out."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cardgames.accounts import look_alikes, names
from cardgames.accounts.auth import admission
from cardgames.accounts.models import NAME_TAKEN, User
from cardgames.common.i18n.languages import active_language
from cardgames.realtime.sockets import close_sockets


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "enter_current_password": _("That is not your current password."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again in five minutes."),
        "username_password_mismatch": _("That name and password do not match. Try again."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        names.validate_name(username)
        User().refuse_imitation(username)
        return username

    def save_user(
        self, request: HttpRequest, user: User, form: BaseForm, commit: bool = True
    ) -> User:
        """Raises `ValidationError` if the name or sign-up link was used up since validation."""
        # Hashing is slow, so it comes before the transaction, which would hold up every move.
        super().save_user(request, user, form, commit=False)
        user.language = active_language()
        try:
            with transaction.atomic():
                user.save()
                admission.admit(user, getattr(form, "link_token", ""))
        except IntegrityError:
            raise ValidationError({"username": NAME_TAKEN}) from None
        return user

    def set_password(self, user: User, password: str) -> None:
        user.set_password(password)
        # allauth writes every field, and so would undo a ban that came during the slow hashing.
        user.save(update_fields=["password", "is_guest"])

    def logout(self, request: HttpRequest) -> None:
        user_id = request.user.pk
        super().logout(request)
        # The session is dead by now, so only the user's other browsers can reconnect.
        if user_id is not None:
            close_sockets(user_id)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("home")

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key includes the Host header, which would give each host and port its own quota.
        return look_alikes.name_key(credentials.get("username", ""))
