"""What a placement test found. It is stored, so no later model changes it."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from tutor_app.domain.study.prerequisites import Heirs

Count = Annotated[int, Meta(ge=0, le=10**6)]


class PlacementResult(Struct, frozen=True):
    asked: Count
    right: Count
    # Each skill that it covered is in one of these.
    known: tuple[str, ...] = ()  # placed out
    mastered: tuple[str, ...] = ()  # by practice, before it
    ready: tuple[str, ...] = ()  # to be learned next
    later: tuple[str, ...] = ()
    # The untagged problems that need only known skills. A refit may group them in another way.
    problems: tuple[int, ...] = ()
    skipped: Count = 0  # of those asked

    @property
    def skills(self) -> tuple[str, ...]:
        return self.known + self.mastered + self.ready + self.later

    def handed_down(self, heirs: Heirs) -> "PlacementResult":
        """After renaming, merging or splitting. A merged skill stands with its weakest part."""
        groups, taken = {}, set[str]()
        for group in ("later", "ready", "known", "mastered"):
            names = (heir for name in getattr(self, group) for heir in heirs.get(name, [name]))
            groups[group] = tuple(name for name in dict.fromkeys(names) if name not in taken)
            taken.update(groups[group])
        return structs.replace(self, **groups)
