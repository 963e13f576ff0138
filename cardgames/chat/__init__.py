"""Chat rooms, their members and their lines. It knows nothing of tables or matches."""
