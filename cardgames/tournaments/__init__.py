"""Tournaments: entries, rounds, results and standings."""
