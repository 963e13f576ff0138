"""Tests of replays and records."""
