"""The site's secret key and push key: their formats, and the check that they fit the database."""
