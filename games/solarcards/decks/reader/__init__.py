"""Parses deck lists as people type or paste them. `deck_list.py` is the entry point."""
