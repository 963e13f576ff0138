"""The forms for opening a table and for sitting down at one."""
