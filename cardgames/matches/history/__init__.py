"""Reads a match back from storage: its positions, events, log, record and replay."""
