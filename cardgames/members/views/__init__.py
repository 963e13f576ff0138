"""The views of profiles, friends, settings and a person's own data."""
