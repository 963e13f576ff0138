"""The bots that play Earthquake, and the evaluation that its search uses."""
