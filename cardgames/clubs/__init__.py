"""Clubs: private groups of players, each with a link, a chat and organisers."""
