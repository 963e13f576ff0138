"""The commands that serve, back up and restore a site, and manage its keys."""
