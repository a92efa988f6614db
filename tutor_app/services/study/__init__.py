"""A learner at work: what is asked next, and what they are shown."""
