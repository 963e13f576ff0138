"""Helpers that every app may use: `Refused`, ids, limits, row locks, forms and template tags."""
