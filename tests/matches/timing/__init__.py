"""Tests of clocks, deadlines and absent players."""
