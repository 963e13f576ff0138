"""The match page and its socket, with replays and lessons."""
