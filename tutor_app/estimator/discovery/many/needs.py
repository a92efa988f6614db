"""A partition's groups as skills, beside the tags that there are."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from tutor_app.domain.progress import Progress
from tutor_app.estimator.discovery.many.search import Partition
from tutor_app.estimator.discovery.marginal import run_marginal
from tutor_app.estimator.discovery.result import Discovery
from tutor_app.estimator.discovery.task import DiscoveryTask


class GroupedNeeds:
    """A group's untagged problems take the tags that most of its tagged ones have, if any."""

    def __init__(self, task: DiscoveryTask, partition: Partition) -> None:
        self._task, self.partition = task, partition
        labels, untagged = partition.labels, task.untagged
        member = sparse.csr_array((1.0 * ~untagged, (labels, np.arange(len(labels)))))
        usual = member @ task.tags > member.sum(1)[:, None] / 2
        self._new = np.intersect1d(np.flatnonzero(~usual.any(1)), labels[untagged])
        of_group = np.column_stack([usual, np.arange(partition.count)[:, None] == self._new])
        self.needs = of_group[labels] & untagged[:, None]
        self.needs[:, : task.skills] |= task.tags
        self.new_skills = len(self._new)

    def fitted(self, progress: Progress) -> Discovery:
        task, partition = self._task, self.partition
        found = run_marginal(replace(task, tags=self.needs), None, None, ~task.untagged, progress)
        sureness = np.where(task.untagged, partition.sureness, 1).astype(np.float32)
        provisional: NDArray = np.pad(partition.provisional()[self._new], (task.skills, 0))
        return replace(
            found,
            confidence=found.confidence * sureness[:, None],
            provisional=provisional,
            structure_found=True,
            beats_prior=partition.beats_likeness,
            skill_count_scores=dict(zip((1, len(provisional)), partition.scores, strict=True)),
        )
