"""What all games share: the contract, chance, the referee, records and bots."""
