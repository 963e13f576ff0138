"""Makes forms idempotent: a form that is sent twice acts once, and both get the same response."""
