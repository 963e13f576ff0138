"""What it takes to put the site on a network: the server, its data folder and its guards."""
