from cardgames.accounts.admin import relationships, signup_links, users

__all__ = ["relationships", "signup_links", "users"]
