"""Runs bots on the site: their turns, moves for people who time out, hints and simulations."""
