"""Work on answer logs and simulated learners, with no tutor file."""
