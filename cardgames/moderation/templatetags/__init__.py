"""The template tags of moderation."""
