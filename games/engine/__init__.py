"""Code that all games share: the contract, seeded randomness, the referee, records and search."""
