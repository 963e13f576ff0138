"""Tests of the bots of Entropia."""
