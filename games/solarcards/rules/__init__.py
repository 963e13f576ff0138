"""The rules of SolarCards: all that a version pins. `interface.py` is the entry point."""
