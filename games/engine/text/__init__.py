"""Text in the reader's language, with no Django: translating, wording and matching names."""
