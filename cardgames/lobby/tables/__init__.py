"""The functions that change tables, and the rules that they check."""
