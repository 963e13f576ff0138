"""The bots that play SolarCards, and the evaluation that its search uses."""
