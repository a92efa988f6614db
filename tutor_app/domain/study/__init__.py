"""The rules of study: what to ask next, when to check, and who needs help."""
