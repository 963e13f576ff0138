"""The moderation pages that players see. Those for staff are in `admin`."""
