"""A term of ordinary use in random order, checked after each step against a plain model.

The model follows the manual, and shares no code with the product. For more runs, set TUTOR_SEEDS.
"""

import itertools
import os
import random
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime

import pytest

from tests.studying import DAY, Clock, write_csv
from tutor_app import Tutor
from tutor_app.formats.logs.answer_log import read_log
from tutor_app.services.assignments import Assignments, ChosenBy
from tutor_app.services.classroom.rosters import Pupil, Rosters
from tutor_app.services.importing.logs import apply_log, plan_log, suggested_bank
from tutor_app.services.records.hand_outs import HandOuts
from tutor_app.services.records.learners import LearnerRecords
from tutor_app.services.records.regrading import Regrading
from tutor_app.services.records.results import hand_in, merge_results
from tutor_app.services.reports.raw_log import log_table

SEEDS, STEPS = int(os.environ.get("TUTOR_SEEDS", "6")), 90
BANK = "sums"
# Stems that are nearly the same, and keys that are.
SUMS = {f"{a} + {b}": a + b for a in (2, 4, 6) for b in (2, 4, 6)}
SUMS |= {f"{a} × {b}": a * b for a in (2, 4) for b in (1, 2, 3, 4)}
ROSTERS = {"7A": ["Sam Lee", "Ann O'Neil", "Bo Ray"], "7B": ["Sam Lee", "Ann O’Neil", "Cy Wu"]}
WEIGHTS = {
    "study": 10,
    "reimport": 5,
    "edit": 4,
    "write_a_problem": 1,
    "regrade": 3,
    "accept": 2,
    "undo": 2,
    "set_work": 2,
    "hand_out": 2,
    "study_at_home": 2,
    "hand_in": 3,
    "import_log": 3,
    "import_mark_book": 3,
    "export_log": 1,
    "import_export": 2,
    "mistype_a_name": 1,
    "merge": 1,
    "delete": 0.5,
    "refit": 0.5,
    "reopen": 1,
}


@dataclass(eq=False)
class Learner:
    name: str  # in the file
    called: str
    class_name: str = ""
    pupil_id: int = 0
    merged_into: "Learner | None" = None
    deleted: bool = False
    worked_at_home: bool = False
    finished: set[int] = field(default_factory=set)

    @property
    def now(self):
        return self.merged_into.now if self.merged_into else self


@dataclass(eq=False)
class Answer:
    learner: Learner
    problem: str  # a sum, or a log's name for it
    first_mark: bool
    typed: str = ""
    hinted: bool = False
    after: frozenset[int] = frozenset()  # the work that is known to have been set by then
    regrades: dict[int, bool] = field(default_factory=dict)  # those not undone

    @property
    def mark(self):
        return [self.first_mark, *self.regrades.values()][-1]


@dataclass
class Home:
    path: object
    learner: Learner
    typed_name: str
    keys: dict[str, str]
    work: frozenset[int]
    clock_error: float
    unsent: list[Answer] = field(default_factory=list)


def sum_in(question):
    return question.split(" is ")[1].rstrip("?")


class Term:
    def __init__(self, folder, seed):
        self.folder, self.rng, self.clock = folder, random.Random(seed), Clock()
        self.tutor, self.fresh = Tutor(folder / "class.tutor", self.clock), itertools.count(1)
        self.id_pattern = ("{}", "Q{}", "")[seed % 3]
        self.problems, self.said, self.numbers, self.keys_had = {}, {}, {}, {}
        self.answers, self.homes, self.exports, self.work, self.regrades = [], [], [], {}, {}
        self.learners, self.classes, self.ids = [], {}, {}
        self.logs, self.books = ({name: [] for name in ROSTERS} for _ in range(2))
        self.unused = self.rng.sample(sorted(SUMS), len(SUMS))
        self.file = {each: self.new_row(each) for each in self.unused[:8]}
        self.rows, self.unused = self.unused[:8], self.unused[8:]
        self.load()
        rosters = Rosters(self.tutor)
        for class_name, names in ROSTERS.items():
            pupils = [Pupil(name, str(1000 + next(self.fresh))) for name in names]
            self.classes[class_name] = rosters.add(class_name, pupils)
            stored = self.tutor.learners()[len(self.learners) :]
            for name, pupil in zip(stored, pupils, strict=True):
                self.learners.append(Learner(name, pupil.name, class_name, int(pupil.id)))

    # Problems

    def new_row(self, name):
        key = SUMS[name] + self.rng.choice([0, 0, 1])
        self.keys_had[name] = {key}
        return {"question": f"Waht is {name}?", "answer": str(key), "hints": ("Count.",)}

    def change_to(self, name, part):
        """A value that is news: the problem has never had it."""
        if part == "question":
            return f"What is {name}?"
        if part == "hints":
            return (f"Hint {next(self.fresh)}.",)
        key = next(key for key in itertools.count(SUMS[name]) if key not in self.keys_had[name])
        self.keys_had[name].add(key)
        return str(key)

    def load(self):
        ids = {name: self.id_pattern.format(n) for n, name in enumerate(self.rows, 1)}
        rows = [
            (ids[name], row["question"], row["answer"], row["hints"][0], f"sums with {name[2]}")
            for name in self.rows
            for row in [self.file[name]]
        ]
        path = write_csv(self.folder / f"{BANK}.csv", "id,question,answer,hint,skills", rows)
        self.tutor.import_bank(path)
        self.ids = {name: own for name, own in self.ids.items() if own not in ids.values()} | ids
        for name in self.rows:
            row = self.file[name]
            own, said = self.problems.setdefault(name, {**row}), self.said.get(name, row)
            own.update({part: row[part] for part in row if own[part] == said[part]})
            self.said[name] = {**row}

    def reimport(self):
        rng, rows = self.rng, self.rows
        for name in rng.sample(rows, rng.randrange(4)):
            part = rng.choice(["question", "answer", "hints"])
            self.file[name][part] = self.change_to(name, part)
        move = rng.choice(["insert", "drop", "shuffle", "none"])
        if move == "insert" and self.unused:
            name = self.unused.pop(rng.randrange(len(self.unused)))
            self.file[name] = self.file.get(name) or self.new_row(name)
            rows.insert(rng.randrange(len(rows) + 1), name)
        elif move == "drop" and len(rows) > 6:
            # Not the last, whose id would stay its own, and mean it in the next row to be added.
            self.unused.append(rows.pop(rng.randrange(len(rows) - 1)))
        elif move == "shuffle":
            rng.shuffle(rows)
        self.load()

    def edit(self):
        name, editor = self.rng.choice(sorted(self.problems)), self.tutor.editor(BANK)
        part = self.rng.choice(["question", "answer", "answer", "hints"])
        self.problems[name][part] = value = self.change_to(name, part)
        number = self.numbers[name]
        editor.save(replace(editor.problem(number).problem, **{part: value}), number)

    def write_a_problem(self):
        if new := [name for name in self.unused if name not in self.problems]:
            self.unused.remove(name := new[0])
            self.problems[name], editor = self.new_row(name), self.tutor.editor(BANK)
            ids = (self.id_pattern.format(n) for n in itertools.count(len(self.rows) + 1))
            # The id that the file's next row will have.
            self.ids[name] = next(own for own in ids if not own or own not in self.ids.values())
            like = editor.problems()[0].problem
            editor.save(replace(like, id=self.ids[name], **self.problems[name]))

    # Study and marks

    def keys(self):
        return {name: own["answer"] for name, own in self.problems.items()}

    def living(self):
        return [each for each in self.learners if each.now is each and not each.deleted]

    def sit(self, session, learner, keys, work):
        for _ in range(self.rng.randint(1, 5)):
            self.clock.now += 20
            if (problem := session.next_problem()) is None:
                return
            name, luck = sum_in(problem.prompt), self.rng.random()
            if luck < 0.1:
                session.skip()
                continue
            if hinted := luck < 0.25:
                session.hint()
            typed = self.rng.choice([keys[name].split("|")[0], str(SUMS[name] + (luck > 0.8))])
            right = typed in keys[name].split("|")
            assert session.submit(typed).verdict == ("right" if right else "wrong")
            yield Answer(learner, name, right, typed, hinted, work)

    def study(self, learner=None):
        learner = learner or self.rng.choice(self.living())
        session = self.tutor.session(learner.name, BANK)
        self.answers += self.sit(session, learner, self.keys(), frozenset(self.work))

    def regrade(self, name=None, accept=None):
        regrading = Regrading(self.tutor, BANK)
        plan = regrading.plan(self.numbers.get(name), accept)
        regrading.apply(plan, list(plan.marks))
        if accept:
            self.problems[name]["answer"] += f"|{accept}"
        keys = self.keys()
        changed = [
            each
            for each in self.kept()
            if each.typed and name in (None, each.problem)
            if each.mark != (each.typed in keys[each.problem].split("|"))
        ]
        if changed:
            number = regrading.history()[0].number
            self.regrades[number] = name, accept and keys[name]
            for each in changed:
                each.regrades[number] = not each.mark

    def accept(self):
        keys = self.keys()
        wrong = [each for each in self.kept() if each.typed and not each.mark]
        if wrong := [each for each in wrong if each.typed not in keys[each.problem].split("|")]:
            chosen = self.rng.choice(wrong)
            self.keys_had[chosen.problem].add(int(chosen.typed))
            self.regrade(chosen.problem, chosen.typed)

    def undo(self):
        if self.regrades:
            number = self.rng.choice(sorted(self.regrades))
            Regrading(self.tutor, BANK).undo(number)
            name, widened = self.regrades.pop(number)
            if widened and self.problems[name]["answer"] == widened:
                self.problems[name]["answer"] = widened.rpartition("|")[0]
            for each in self.answers:
                each.regrades.pop(number, None)

    def set_work(self):
        names = self.rng.sample(sorted(self.problems), self.rng.randint(1, 2))
        class_name = self.rng.choice(["", *ROSTERS])
        number = Assignments(self.tutor).assign(
            self.tutor.bank(BANK).id,
            ChosenBy.PROBLEMS,
            [self.numbers[name] for name in names],
            class_id=self.classes.get(class_name),
        )
        self.work[number] = class_name, set(names)

    def refit(self):
        self.tutor.refit(BANK)

    def reopen(self):
        self.tutor.close()
        self.tutor = Tutor(self.tutor.path, self.clock)

    # Study at home

    def respelt(self, name):
        return self.rng.choice([name, name.upper(), name.replace(" ", "\u3000").replace("'", "ʼ")])

    def hand_out(self):
        if not (pupils := [each for each in self.living() if each.class_name]):
            return
        learner, place = self.rng.choice(pupils), self.folder / f"home {next(self.fresh)}"
        hand_outs = HandOuts(self.tutor, BANK, self.classes[learner.class_name])
        if self.rng.random() < 0.4:
            path, name = hand_outs.write_personal(place)[learner.name], learner.name
        else:
            path = hand_outs.write_common(place.with_suffix(".tutor"))
            name = self.respelt(learner.called)
        error = self.rng.choice([0, 365 * DAY, -365 * DAY])
        self.homes.append(Home(path, learner, name, self.keys(), frozenset(self.work), error))
        self.study_at_home(self.homes[-1:])

    def study_at_home(self, homes=None):
        for home in homes or self.rng.sample(self.homes, len(self.homes))[:1]:
            with Tutor(home.path, lambda error=home.clock_error: self.clock() + error) as tutor:
                session = tutor.session(home.typed_name)
                home.unsent += self.sit(session, home.learner, home.keys, home.work)

    def hand_in(self):
        for home in self.rng.sample(self.homes, len(self.homes))[:2]:
            if (path := home.path) and self.rng.random() < 0.5:
                with Tutor(home.path) as tutor:
                    hand_in(tutor, path := self.folder / "home.tutorresults")
            assert merge_results(self.tutor, [path]).refused == []
            home.learner.now.worked_at_home |= bool(home.unsent)
            self.answers += home.unsent
            home.unsent = []

    # Logs

    def take(self, path, class_name=""):
        log = read_log(path)
        name = suggested_bank(self.tutor, log, path, class_name=class_name)
        plan = plan_log(self.tutor, log, name, class_name=class_name)
        if plan.changes:
            apply_log(self.tutor, plan)

    def pupils(self, class_name):
        return [each for each in self.learners if each.class_name == class_name]

    def import_log(self):
        """It has names alone, grows, and has marks corrected."""
        rng = self.rng
        rows = self.logs[class_name := rng.choice(sorted(ROSTERS))]
        for answer, _ in rng.sample(rows, min(len(rows), rng.randrange(2))):
            answer.first_mark = not answer.first_mark
        for _ in range(rng.randint(not rows, 3)):
            self.clock.now += 7
            learner = rng.choice(self.pupils(class_name))
            self.answers.append(Answer(learner, f"p{rng.randrange(3)}", rng.random() < 0.5))
            rows.append((self.answers[-1], datetime.fromtimestamp(self.clock()).isoformat(" ")))
        cells = [(self.respelt(a.learner.called), a.problem, +a.mark, time) for a, time in rows]
        path = self.folder / f"log {class_name}.csv"
        self.take(write_csv(path, "learner,problem,correct,time", cells), class_name)

    def import_mark_book(self):
        """Of namesakes with their ids. It gains a column, or has a mark corrected."""
        rng = self.rng
        columns = self.books[class_name := rng.choice(sorted(ROSTERS))]
        pupils = self.pupils(class_name)[:2]
        if len(columns) > 3 and rng.random() < 0.5:
            answer = rng.choice(rng.choice(columns))
            answer.first_mark = not answer.first_mark
        else:
            for _ in range(1 if columns else 3):
                columns.append([Answer(p, f"M{len(columns)}", rng.random() < 0.5) for p in pupils])
                self.answers += columns[-1]
        header = ",".join(["Name", "ID", *(column[0].problem for column in columns)])
        cells = [
            (self.respelt(pupil.called), pupil.pupil_id, *(+column[n].mark for column in columns))
            for n, pupil in enumerate(pupils)
        ]
        self.take(write_csv(self.folder / f"marks {class_name}.csv", header, cells))

    def export_log(self):
        banks = [bank.id for bank in self.tutor.banks()]
        table = log_table(self.tutor, banks, set(Rosters(self.tutor).members(None)))
        if table.rows:
            path = self.folder / f"export {next(self.fresh)}.csv"
            self.exports.append(write_csv(path, ",".join(table.header), table.rows))

    def import_export(self):
        """However old it is, it changes nothing."""
        if self.exports:
            self.take(self.rng.choice(self.exports))

    # Learners

    def mistype_a_name(self):
        name = f"Sam Le{'a' * next(self.fresh)}"[:150]
        self.learners.append(Learner(name, name))
        self.study(self.learners[-1])

    def merge(self):
        living = self.living()
        pairs = [
            (one, other)
            for one, other in itertools.permutations(living, 2)
            if one.class_name in ("", other.class_name)
            if one not in self.pupils(one.class_name)[:2] or not one.class_name
        ]
        if pairs:
            one, other = self.rng.choice(pairs)
            LearnerRecords(self.tutor).merge(one.name, other.name)
            one.merged_into = other
            other.finished |= one.finished
            other.worked_at_home |= one.worked_at_home

    def delete(self):
        if len(living := self.living()) > 3:
            learner = self.rng.choice(living)
            LearnerRecords(self.tutor).delete(learner.name)
            learner.deleted = True

    # What must hold

    def kept(self):
        return [each for each in self.answers if not each.learner.now.deleted]

    def check_problems(self):
        stored = self.tutor.editor(BANK).problems()
        assert len(stored) == len(self.problems)
        for each in stored:
            name = sum_in(each.problem.question)
            assert self.numbers.setdefault(name, each.number) == each.number
            own = self.problems[name]
            assert {part: getattr(each.problem, part) for part in own} == own
            assert each.problem.id == self.ids.get(name, "")

    def check_answers(self):
        store, names = self.tutor.store, Rosters(self.tutor).members(None)
        assert sorted(names.values()) == sorted(each.name for each in self.living())
        sums = {number: name for name, number in self.numbers.items()}
        rows = list(store.log.marked())
        found = Counter(
            (names[who], sums.get(problem) or store.problems.get(problem).problem.id, bool(mark))
            for who, problem, mark, *_ in rows
        )
        expected = Counter((each.learner.now.name, each.problem, each.mark) for each in self.kept())
        assert (found - expected, expected - found) == (Counter(), Counter())
        assert all(time <= self.clock() for _, _, _, time, *_ in rows)

    def check_work(self):
        for followed in Assignments(self.tutor).followed(self.tutor.bank(BANK).id):
            class_name, problems = self.work[number := followed.assignment.id]
            audience = [each for each in self.living() if class_name in ("", each.class_name)]
            assert set(followed.tasks) == {each.name for each in audience}
            for learner in audience:
                own = [a for a in self.answers if a.learner.now is learner and not a.hinted]
                if problems <= {a.problem for a in own if a.mark and number in a.after}:
                    learner.finished.add(number)
                finished = followed.tasks[learner.name].completion.finished
                # Nobody can tell whether an answer at home came before work that was set meanwhile.
                right_once = {a.problem for a in own if a.mark or a.first_mark}
                if finished and learner.worked_at_home and problems <= right_once:
                    learner.finished.add(number)
                assert finished == (number in learner.finished), (learner.name, number)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_records_agree_with_the_model(seed, tmp_path):
    term = Term(tmp_path, seed)
    try:
        term.check_problems()
        for step in term.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
            print(step)  # shown if the test fails
            term.clock.now += 61
            getattr(term, step)()
            term.check_problems()
            term.check_answers()
            term.check_work()
    finally:
        term.tutor.close()
