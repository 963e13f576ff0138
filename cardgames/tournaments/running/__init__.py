"""Runs tournaments: starts them, makes and deals their rounds, records results and ends them.

`job` lists the steps. Each looks at what is stored, does one small piece of work if any is due, and
returns whether it did. So a tournament goes on from wherever a server stopped.
"""
