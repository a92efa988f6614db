"""Setting work, the markbook, and the rules of mastery."""
