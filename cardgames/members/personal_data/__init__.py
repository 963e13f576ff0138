"""The register of personal data, and the download, deletion and cleanup of accounts."""
