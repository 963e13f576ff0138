"""Who meets whom, and who stands where, in each format.

This is plain Python with no Django, so that pairing can run in another process. A player is
their seed: a number from 1, with the strongest first.
"""
