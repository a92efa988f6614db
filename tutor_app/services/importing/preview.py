"""What a person needs to know of an import plan before accepting it."""

from collections import Counter
from collections.abc import Mapping

from tutor_app.domain.problem import Problem
from tutor_app.services.importing.banks import nothing_imported
from tutor_app.services.importing.plan import Change, ImportPlan


class Preview:
    """It visits every entry, so make it where the plan is made: away from the window's thread."""

    def __init__(self, plan: ImportPlan) -> None:
        read = plan.read
        self.plan = plan
        self.failure = nothing_imported(read)  # empty if there is something to import
        self.drafts = read.drafts  # each also among the skipped, until `with_keys` answers it
        self.counts: Mapping[Change, int] = Counter(entry.change for entry in plan.entries)
        self.held_back = sum(entry.lacks_image for entry in plan.entries)
        self.near = [(entry.index, entry) for entry in plan.entries if entry.near]
        self.conflicts = [
            *(entry for entry in plan.entries if entry.conflict),
            *plan.order.conflicts,
            *plan.lessons.conflicts,
        ]
        self.missing = [stored for stored in plan.missing if not stored.retired]
        self.at_place: Mapping[str, Problem] = {e.place: e.problem for e in plan.entries}
        # Those that could become skills.
        untagged = (problem.topic for problem in read.bank.problems if not problem.skills)
        self.topics = list(dict.fromkeys(filter(None, untagged)))
        places = self.at_place.keys() | {note.where for note in read.skipped}
        # Such as that the first choice was taken as right.
        self.about_the_file = [note for note in plan.warnings if note.where not in places]
