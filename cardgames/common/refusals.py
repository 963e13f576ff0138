class Refused(Exception):
    """Something that a person asked for and may not have. Its text tells them why."""
