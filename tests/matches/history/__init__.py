"""Tests of damaged matches and of verifying records."""
