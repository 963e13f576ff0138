"""Posts a person's notices, and a club's news, to Discord, Slack or ntfy."""
