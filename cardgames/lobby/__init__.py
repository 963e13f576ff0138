"""Everything before a match starts: the home page, tables, invitations and rematches."""
