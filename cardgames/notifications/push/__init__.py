"""Web Push: browsers' subscriptions, the site's VAPID key, and sending."""
