"""Tests of the engine, of each game, and the suite that all games share."""
