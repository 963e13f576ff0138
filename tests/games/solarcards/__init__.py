"""Tests of SolarCards, its part in the shared suite, and its transcripts."""
