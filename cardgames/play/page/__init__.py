"""What the match page shows: a `Scene`, its parts, and its rendering."""
