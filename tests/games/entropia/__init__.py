"""Tests of Entropia, its part in the shared suite, and its transcripts."""
