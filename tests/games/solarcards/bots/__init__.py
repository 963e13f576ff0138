"""Tests of the bots of SolarCards."""
