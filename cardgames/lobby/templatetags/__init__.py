"""Template tags that the lobby adds to other pages."""
