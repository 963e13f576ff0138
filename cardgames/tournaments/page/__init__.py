"""What a tournament's pages show: its terms, standings, rounds and the reader's next step."""
