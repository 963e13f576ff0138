"""Tests of the rules of Earthquake."""
