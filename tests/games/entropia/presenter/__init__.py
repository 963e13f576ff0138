"""Tests of the presenter of Entropia."""
