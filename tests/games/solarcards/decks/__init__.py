"""Tests of SolarCards' deck checks and deck lists."""
