"""The field's classic learner models and their comparison."""
