"""Notices: the inbox, each person's preferences, and delivery by mail and push."""
