"""Redis, as something that may go away. It holds nothing that a site cannot do without."""
