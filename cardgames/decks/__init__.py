"""Players' own decks: the builder, import and export. Each game supplies its rules for decks."""
