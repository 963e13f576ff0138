"""Running the site: the server, its settings and data folder, keys, backups, health and logs."""
