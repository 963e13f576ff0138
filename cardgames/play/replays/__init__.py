"""Replays of finished matches, their records, and the page on fairness."""
