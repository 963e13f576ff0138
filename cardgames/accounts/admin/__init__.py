from cardgames.accounts.admin import signup_links, ties, users

__all__ = ["signup_links", "ties", "users"]
