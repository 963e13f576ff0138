"""The views of the home page, the games' pages and tables."""
