"""What the wording of problems says about their skills: groups, units and names for both."""

from tutor_app.estimator.wording.clustering import LEAST_LIKENESS, LOOSE
from tutor_app.estimator.wording.markup import SECTION
from tutor_app.estimator.wording.vectors import WordVectors

__all__ = ["LEAST_LIKENESS", "LOOSE", "SECTION", "WordVectors"]
