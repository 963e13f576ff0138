"""Tests of the bots of Earthquake."""
