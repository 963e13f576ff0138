"""Makes a form that is sent twice act once, and gives both requests the same response."""
