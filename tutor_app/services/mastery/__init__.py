"""What each learner holds, replayed from the log under a bank's model."""
