"""Time in a match: clock speeds, deadlines, reminders, absent players and server downtime."""
