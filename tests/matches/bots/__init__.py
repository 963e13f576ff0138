"""Tests of bots' turns, hints and simulations."""
