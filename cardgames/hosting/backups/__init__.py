"""Backups: a site's data and keys in one file, which restores into SQLite or PostgreSQL."""
