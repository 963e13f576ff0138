from cardgames.accounts.admin import relationships, signup_links, users

__all__ = ["signup_links", "ties", "users"]
