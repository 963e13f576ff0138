"""The views of your clubs, of one club, of its link and of its organisers' pages."""
