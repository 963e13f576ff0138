"""Tests of the presenter of SolarCards."""
