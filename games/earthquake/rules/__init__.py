"""The rules of Earthquake: all that a version pins. `interface.py` is the entry point."""
