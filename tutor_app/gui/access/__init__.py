"""Who is at the computer, and what they may see."""
