"""The template tags of link previews."""
