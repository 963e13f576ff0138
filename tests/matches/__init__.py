"""Tests of the matches app, and helpers that start and play stored matches."""
