"""Trials: matches between bots that show how a deck fares against the starter decks."""
