"""Profiles, friends and settings, and what spans apps: blocks, bans, vacations and deletion."""
