"""Tests of the presenter of Earthquake."""
