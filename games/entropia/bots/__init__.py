"""The bots that play Entropia, and the evaluation that its search uses."""
