"""Tests of Earthquake, its part in the shared suite, and its transcripts."""
