"""The inventory of personal data, and the download, deletion and retention of accounts."""
