"""The views of the inbox, notice settings, links in mail, and push subscriptions."""
