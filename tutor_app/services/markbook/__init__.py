"""What each learner has done of each piece of work, and who has stopped."""
