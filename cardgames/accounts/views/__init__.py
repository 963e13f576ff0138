"""The account pages for members and guests, and replacements for two of the admin's views."""
