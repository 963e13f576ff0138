"""Tests of the match page, and helpers that read it as a browser would."""
