"""The generator of password reset tokens."""

from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator


class ResetTokens(PasswordResetTokenGenerator):
    """Invalidates a token on promotion, or a moderator who made it could gain the new rights."""

    # Links made with Django's own salt were mailed to unconfirmed addresses too, and must not work.
    # This is a fixed string, not an import path: changing it breaks the links already sent.
    key_salt = "cardgames.accounts.tokens.ResetTokens"

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return f"{super()._make_hash_value(user, timestamp)}|{user.is_staff}|{user.is_superuser}"
