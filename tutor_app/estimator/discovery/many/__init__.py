"""Finds hundreds of skills, one for each problem, where the joint search can try only a dozen."""
