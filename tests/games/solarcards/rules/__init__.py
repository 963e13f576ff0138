"""Tests of the rules of SolarCards."""
