"""The admin's pages for users, sign-up links, friendships and blocks."""

from cardgames.accounts.admin import relationships, signup_links, users

__all__ = ["relationships", "signup_links", "users"]
