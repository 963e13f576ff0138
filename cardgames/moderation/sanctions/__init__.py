"""Imposing, lifting and appealing against sanctions."""
