"""Tests of a review's pages."""
