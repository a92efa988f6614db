"""The tracer's plain-Python recursions, compiled for whole logs."""

from numba.extending import register_jitable

from tutor_app.estimator.kernel_cache import cached_kernel
from tutor_app.estimator.tracing import features as form
from tutor_app.estimator.tracing import skill_filter

for _step in (
    skill_filter.answer_range,
    skill_filter.competence,
    skill_filter.paced,
    skill_filter.learning,
    skill_filter.summarise,
    skill_filter.outcome_line,
    skill_filter.update_skills,
    form.blank_form,
    form.tally,
    form.follow,
    form.tell_related,
    form.update_form,
    form.copy_column,
):
    register_jitable(error_model="numpy", forceinline=True)(_step)

_compiled = cached_kernel(error_model="numpy")

replay_form = _compiled(form.replay_form)
filter_log = _compiled(skill_filter.filter_log)
log_likelihood_gradient = _compiled(skill_filter.log_likelihood_gradient)
