"""Stored matches, and all that changes them: moves, clocks, bots' turns and staff's actions."""
