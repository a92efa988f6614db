"""What a comparison of models found, as plain values."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import reduce

from tutor_app.domain.phrases import Phrase, joined
from tutor_app.domain.table import Cell, Table
from tutor_app.estimator.classic.contest import CalibrationBin, Difference, Interval

_AND, _OR, _NOR = Phrase("{0} and {1}"), Phrase("{0} or {1}"), Phrase("{0}, nor {1}")


@dataclass(frozen=True)
class ModelResult:
    name: str
    title: str
    auc: Interval
    rmse: Interval
    calibration_error: float
    calibration: list[CalibrationBin]
    fit_seconds: float  # the mean over folds
    agreement: Interval | None  # of its mastery with a separate test
    # Of the skill filter alone, whose probability is charted. Only Tutor's model has one.
    filter_auc: Interval | None = None
    filter_rmse: Interval | None = None


@dataclass(frozen=True)
class SeparateTest:
    learners: int  # who have both answers and a score
    unknown_names: list[str]  # who have only a score
    share_right: Interval | None  # how well that agrees with the test, without any model


@dataclass(frozen=True)
class Comparison:
    learners: int
    answers: int
    folds: int
    models: list[ModelResult]  # the highest AUC first
    differences: list[Difference]
    verdict: str
    left_out: dict[str, str]  # why, for each model that cannot run here
    separate_test: SeparateTest | None

    @property
    def filter_note(self) -> str:
        """Empty unless Tutor's own model ran."""
        for model in self.models:
            if model.filter_auc and model.filter_rmse:
                return Phrase(
                    "The figures for {0} are its forecast's. Its skill filter, whose probability "
                    "is charted and decides mastery, has an AUC of {1} ({2} to {3}) and an RMSE "
                    "of {4}.",
                    model.name,
                    *(
                        f"{each:.3f}"
                        for each in (*astuple(model.filter_auc), model.filter_rmse.value)
                    ),
                )
        return ""


def comparison_table(comparison: Comparison) -> Table:
    measures = ["AUC", "RMSE", *[Phrase("Agreement")] * bool(comparison.separate_test)]
    header: list[str] = [Phrase("Model"), Phrase("Name")]
    for measure in measures:
        header += measure, Phrase("{0} from", measure), Phrase("{0} to", measure)
    header += Phrase("Calibration error"), Phrase("Fit seconds")
    rows = []
    for model in comparison.models:
        cells: list[Cell] = [model.name, model.title]
        for each in (model.auc, model.rmse, model.agreement)[: len(measures)]:
            cells += [round(value, 4) for value in astuple(each)] if each else [""] * 3
        rows.append([*cells, round(model.calibration_error, 4), round(model.fit_seconds, 3)])
    return Table(Phrase("Models"), header, rows)


def verdict_on(results: Sequence[ModelResult], differences: Sequence[Difference]) -> str:
    best, *others = (result.name for result in results)
    if not others:
        return Phrase("Only {0} was run, so there is nothing to compare it with.", best)
    alike = [(pair.first, pair.second) for pair in differences if not pair.told_apart]
    if len(alike) == len(differences):
        return Phrase(
            "These answers are too few, or the models too alike, to tell any of them apart."
        )
    rivals = [second for first, second in alike if first == best]
    behind = [name for name in others if name not in rivals]
    if not rivals:
        sentences = [Phrase("{0} predicts best, by more than chance would explain.", best)]
    else:
        sentences = [
            Phrase(
                "{0} scores highest, but these answers cannot tell it from {1}.",
                best,
                _listed(rivals),
            )
        ]
        if behind:
            sentences.append(Phrase("It predicts better than {0}.", _listed(behind, _AND)))
    ties = [
        Phrase("{0} from {1}", name, _listed(seconds))
        for name in others
        if (seconds := [second for first, second in alike if first == name])
    ]
    if ties:
        sentences.append(
            Phrase("Among the rest, the answers cannot tell {0}.", reduce(_NOR.of, ties))
        )
    return joined(" ", sentences)


def _listed(names: Sequence[str], last_two: Phrase = _OR) -> str:
    return last_two.of(", ".join(names[:-1]), names[-1]) if names[1:] else names[0]
