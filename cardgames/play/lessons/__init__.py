"""Lessons: a scripted match that teaches a game, and stores nothing."""
