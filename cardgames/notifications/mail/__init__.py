"""Sending mail, signing the links in it, and verifying addresses."""
