"""Making a problem ready to store."""

from collections.abc import Container
from functools import lru_cache

from tutor_app.domain.marking import guess_chance, variant_count
from tutor_app.domain.problem import Problem
from tutor_app.domain.study.profile import Profile, profile_of
from tutor_app.services.authoring.pictures import image_names
from tutor_app.store.problems import Draft


def drafted(problem: Problem, images: Container[str]) -> Draft:
    variants, profile = (_sampled if problem.variables else _sampled.__wrapped__)(problem)
    return Draft(problem, guess_chance(problem), variants, lacks_image(problem, images), profile)


@lru_cache(maxsize=4096)
def _sampled(problem: Problem) -> tuple[int, Profile]:
    """Slow for a template, so a shipped bank's are worked out ahead."""
    return variant_count(problem), profile_of(problem)


def lacks_image(problem: Problem, images: Container[str]) -> bool:
    """Such a problem is not asked, so that it is never marked against a learner."""
    return any(name not in images for name in image_names(problem))
