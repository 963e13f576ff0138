"""The daily deal: one deal a day for each game, with its tries, rankings and streaks."""
