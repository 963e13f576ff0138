"""Turns Earthquake into text and display data. `interface.py` is the entry point."""
