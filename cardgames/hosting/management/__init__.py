"""Management commands for hosts."""
