"""Each player's rating at each game, with leaderboards and charts. It knows matches only by id."""
