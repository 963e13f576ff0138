"""The rules of Entropia: all that a version pins. `interface.py` is the entry point."""
