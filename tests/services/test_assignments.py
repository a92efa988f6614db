import random
from datetime import date, timedelta

import pytest

from tests.studying import DAY, answer, study_to_the_end, sums_bank, write_csv
from tutor_app import TutorError
from tutor_app.services.assignments import Assignments
from tutor_app.services.session import StudySettings
from tutor_app.services.study_rules import BankRules
from tutor_app.store.classes import Classes
from tutor_app.store.study.assignments import ChosenBy

SKILLS, TOPICS, PROBLEMS = ChosenBy


def numbers(tutor, *ids):
    return [s.number for s in tutor.editor().problems() if s.problem.id in ids]


def initials(ids):
    return "".join(dict.fromkeys(each[0] for each in ids))


def test_study_keeps_to_the_skill_that_is_set_and_ends_with_it(tutor):
    session = tutor.session("Learner 1")
    Assignments(tutor).assign(1, SKILLS, ["times"])
    assert initials(study_to_the_end(session)) == "t"
    assert session.mastered() == {"times"}
    assert [task.state for task in session.today().tasks] == ["Finished"]
    with pytest.raises(TutorError, match="not one of the skills set"):
        session.practise("adding")


def test_an_open_problem_gives_way_to_new_work_and_removing_it_opens_the_bank(tutor):
    session, assignments = tutor.session("Learner 1"), Assignments(tutor)
    [other] = {"adding", "times"} - set(session.next_problem().skills)
    assignment = assignments.assign(1, SKILLS, [other])
    assert session.next_problem().skills == (other,)
    study_to_the_end(session)
    assignments.remove(assignment)
    assert session.next_problem().skills != (other,)


def test_work_is_for_its_class_or_learner_alone_and_the_earliest_due_comes_first(tutor):
    sessions = {name: tutor.session(name) for name in "ABC"}
    classes, assignments, today = Classes(tutor.store), Assignments(tutor), date.today()
    seven = classes.add("7B")
    classes.enrol(seven, [sessions[name].learner_id for name in "AB"])
    assignments.assign(1, SKILLS, ["adding"], class_id=seven, due=today + timedelta(5))
    assignments.assign(1, SKILLS, ["times"], learner="a", due=today + timedelta(1))
    asked = {name: initials(study_to_the_end(session)) for name, session in sessions.items()}
    assert (asked["A"], asked["B"], sorted(asked["C"])) == ("ta", "a", ["a", "t"])
    assert [(each.audience, list(each.tasks)) for each in assignments.followed(1, seven)] == [
        ("A", ["A"]),
        ("7B", ["A", "B"]),
    ]


def test_the_teacher_sees_who_has_finished_and_zero_differs_from_not_started(tutor, clock):
    sessions = [tutor.session(name) for name in "ABC"]
    assignments = Assignments(tutor)
    assignments.assign(1, SKILLS, ["times"], due=date.fromtimestamp(clock.now))
    study_to_the_end(sessions[0])
    answer(sessions[1], right=False)

    def states():
        tasks = assignments.followed(1)[0].tasks.items()
        return [(n, t.state, t.completion.done if t.completion.started else None) for n, t in tasks]

    assert states() == [("A", "Finished", 1), ("B", "Started", 0), ("C", "Not started", None)]
    clock.now += 3 * DAY
    assert answer(sessions[0], right=False)[1].reopened == ("times",)
    assert [state for _, state, _ in states()] == ["Finished", "Overdue", "Overdue"]


@pytest.mark.parametrize("tagged", [True, False])
def test_chosen_problems_can_be_finished_however_few(empty, tmp_path, tagged):
    empty.import_bank(sums_bank(tmp_path, tagged=tagged))
    Assignments(empty).assign(1, PROBLEMS, numbers(empty, "a3", "t5"))
    session = empty.session("Learner 1")
    answer(session, right=False)
    assert sorted(study_to_the_end(session)) == ["a3", "t5"]
    assert session.today().tasks[0].completion[:3] == (2, 2, "problems")


def test_a_topic_of_an_untagged_bank_takes_in_problems_added_later(empty, tmp_path):
    def load(count):
        rows = [(n, f"What is {n} + 1?", n + 1, "Odd" if n % 2 else "Even") for n in range(count)]
        empty.import_bank(write_csv(tmp_path / "topics.csv", "id,question,answer,topic", rows))

    load(16)
    Assignments(empty).assign(1, TOPICS, ["Odd"])
    load(20)
    assert set(map(int, study_to_the_end(empty.session("Learner 1")))) == set(range(1, 20, 2))


def test_work_set_on_a_group_keeps_its_problems_when_a_refit_redraws_it(empty, tmp_path):
    empty.import_bank(sums_bank(tmp_path, tagged=False))
    bank_model = empty.bank_models.current(1)
    [group] = bank_model.skills_of[bank_model.index[numbers(empty, "t1")[0]]]
    Assignments(empty).assign(1, SKILLS, [group])
    redrawn = {int(n): (group if n % 4 < 2 else "other",) for n in bank_model.numbers}
    empty.store.problems.set_groups(redrawn)
    empty.store.banks.touch(1)
    assert set(study_to_the_end(empty.session("Learner 1"))) == {f"t{n}" for n in range(1, 13)}


def test_assignments_and_prerequisites_follow_a_rename(tutor):
    Assignments(tutor).assign(1, SKILLS, ["times", "adding"])
    BankRules(tutor, 1).set_prerequisites("adding", ["times"])
    tutor.editor().rename_skills(["times"], "multiplying")
    session = tutor.session("Learner 1")
    assert session.today().tasks[0].title == "multiplying, adding"
    assert initials(study_to_the_end(session)) == "ta"
    tutor.editor().rename_skills(["adding"], "multiplying")
    assert BankRules(tutor, 1).skills() == [("multiplying", (), ())]
    assert session.today().withdrawn == []


def test_work_outlasts_a_tag_that_the_banks_file_has_renamed(tutor, tmp_path):
    Assignments(tutor).assign(1, SKILLS, ["times"])
    path = tmp_path / "sums.csv"
    path.write_text(path.read_text().replace(",times,", ",products,"))
    tutor.import_bank(path)
    session = tutor.session("Learner 1")
    assert (initials(study_to_the_end(session)), session.mastered()) == ("t", {"products"})


@pytest.mark.parametrize(
    ("chosen", "keywords", "cause"),
    [
        ([], {}, "at least one"),
        (["algebra"], {}, "“algebra” is not among"),
        (["times"], {"learner": "Nobody"}, "no learner"),
        (["times"], {"class_id": 9}, "class"),
        (["times"], {"title": "x" * 300}, "at most"),
    ],
)
def test_work_that_cannot_be_set_is_refused(tutor, chosen, keywords, cause):
    with pytest.raises(TutorError, match=cause):
        Assignments(tutor).assign(1, SKILLS, chosen, **keywords)
    assert tutor.store.assignments.of_bank(1) == []


@pytest.mark.parametrize("seed", range(25))
def test_no_order_and_no_scope_leaves_a_learner_at_a_dead_end(empty, tmp_path, clock, seed):
    rng, names = random.Random(seed), list("abcde")
    tags = [rng.sample(names, rng.choice([1, 2, 2, 3])) for _ in range(rng.randint(4, 25))]
    rows = [(f"{n} + 1?", n + 1, ";".join(own), f"T{n % 3}") for n, own in enumerate(tags)]
    empty.import_bank(write_csv(tmp_path / "mixed.csv", "question,answer,skills,topic", rows))
    session = empty.session("Learner 1", settings=StudySettings(seed=seed))
    skills = rng.sample(list(session.mastery()), len(session.mastery()))
    for place, skill in enumerate(skills):
        BankRules(empty, 1).set_prerequisites(skill, rng.sample(skills[:place], min(place, 2)))
    choices = [(SKILLS, skills[1::2]), (TOPICS, ["T1"]), (PROBLEMS, [1, 2, 4])]
    for chosen in rng.sample(choices, seed % 3):
        Assignments(empty).assign(1, *chosen)
    for _ in range(6):
        if session.next_problem():
            answer(session, right=rng.random() < 0.5)
    for _ in range(3):  # a key that was shown counts from the next day, and a part may need two
        study_to_the_end(session, most=200)
        clock.now += DAY
    tasks = session.today().tasks
    assert all(task.completion.finished for task in tasks)
    assert tasks or session.mastered() == set(skills)
