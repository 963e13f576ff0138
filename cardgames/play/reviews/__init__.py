"""The pages of a review: the overview, each mistake on its table, and trying one again."""
