"""Tests of the rules of Entropia."""
