"""What staff may see and do: roles, conflicts of interest, reset links and the audit log."""
