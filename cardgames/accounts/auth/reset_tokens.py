from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator


class ResetTokens(PasswordResetTokenGenerator):
    """A link lapses when its person is promoted, or the moderator who made it would rise too."""

    # Links made with Django's own salt were mailed to unconfirmed addresses too, and must not work.
    key_salt = "cardgames.accounts.tokens.ResetTokens"

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return f"{super()._make_hash_value(user, timestamp)}|{user.is_staff}|{user.is_superuser}"
