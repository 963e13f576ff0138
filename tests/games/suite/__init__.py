"""The tests that every game in the registry inherits. `subjects.py` says what a game supplies."""
