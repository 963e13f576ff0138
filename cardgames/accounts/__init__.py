"""Users and guests, logging in, names, friendships, blocks, sanctions and rate limits."""
