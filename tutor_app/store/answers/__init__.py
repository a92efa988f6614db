"""The answer log, and the ways of reading and adding to it."""
