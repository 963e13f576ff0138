"""The outbox: background jobs that turn due notices into deliveries, then send and retry them."""
