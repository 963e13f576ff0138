"""Tests of the match page's socket."""
