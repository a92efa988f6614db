from dataclasses import replace

import pytest

from tests.studying import answer, sums_bank, write_csv
from tutor_app import Tutor
from tutor_app.domain.bank import BankType
from tutor_app.domain.errors import InvalidProblem, TutorError
from tutor_app.domain.problem import Choice, Kind, Problem, Variable
from tutor_app.domain.progress import Cancelled
from tutor_app.services.authoring.catalogue import Query, State
from tutor_app.services.importing.banks import read_file
from tutor_app.services.mastery.view import Origin

SUM = Problem("What is 2 + 2?", Kind.NUMBER, answer="4", skills=("adding",))
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>'


def numbers(editor, skill=None):
    return [stored.number for stored in editor.catalogue().find(Query(skill=skill))]


def counts(editor):
    return {skill.name: skill.problems for skill in editor.skills()}


def test_saving_makes_a_version_only_when_something_changed(tutor):
    editor = tutor.editor()
    number = editor.save(SUM)
    revision = editor.bank.revision
    assert editor.save(SUM, number) == number
    assert (editor.problem(number).version, editor.bank.revision) == (1, revision)
    editor.save(replace(SUM, answer="5"), number)
    assert (editor.problem(number).version, editor.problem(number).problem.answer) == (2, "5")


def test_a_problem_that_cannot_be_asked_is_not_saved(tutor):
    with pytest.raises(InvalidProblem):
        tutor.editor().save(replace(SUM, answer=""))
    assert tutor.problem_count() == 24


def test_two_problems_cannot_share_an_id(tutor):
    editor = tutor.editor()
    with pytest.raises(TutorError, match="a1"):
        editor.save(replace(SUM, id=" a1 "))
    first = editor.problems()[0]
    editor.save(replace(first.problem, answer="0"), first.number)
    assert editor.problem(first.number).problem.id == "a1"


def test_skills_and_topics_keep_the_banks_spelling(tutor):
    editor = tutor.editor()
    editor.set_topic(numbers(editor, "times"), " Times  tables ")
    typed = replace(SUM, skills=("ADDING", " new  one", "New one"), topic="times TABLES")
    saved = editor.problem(editor.save(typed)).problem
    assert (saved.skills, saved.topic) == (("adding", "new one"), "Times tables")


def test_tagging_adds_and_removes_and_keeps_the_answers(tutor):
    session, editor = tutor.session("Learner 1"), tutor.editor()
    answer(session)
    editor.tag(numbers(editor, "adding")[:5], add=["tens"], remove=["Adding"])
    assert counts(editor) == {"tens": 5, "times": 12, "adding": 7}
    assert sum(status.answers for status in session.skills()) == 1


def test_a_cancelled_change_changes_nothing(tutor):
    def cancel_late(share, stage):
        if share > 0.8:
            raise Cancelled

    editor = tutor.editor()
    before = editor.problems()
    with pytest.raises(Cancelled):
        editor.rename_skills(["adding"], "sums", cancel_late)
    assert editor.problems() == before


def test_a_bulk_change_holds_up_no_one_and_undoes_no_other_edit(tutor):
    editor = tutor.editor()

    def meanwhile(share, stage):
        if stage == "Saving":
            with Tutor(tutor.path) as other:
                other.editor().save(SUM, 1)

    with pytest.raises(TutorError, match="meanwhile"):
        editor.tag([1, 2], add=["new"], progress=meanwhile)
    assert editor.problem(1).problem == SUM and "new" not in counts(editor)


def test_renaming_a_skill_leaves_mastery_as_it_was_fitted(tutor):
    session = tutor.session("Learner 1")
    for step in range(10):
        answer(session, right=step % 3 == 0)
    unfitted = session.mastery()
    tutor.refit()
    fitted = session.mastery()
    assert fitted["adding"] != pytest.approx(unfitted["adding"])
    tutor.editor().rename_skills(["adding"], "Sums")
    assert session.mastery() == pytest.approx({"Sums": fitted["adding"], "times": fitted["times"]})


def test_renaming_to_a_skill_that_exists_merges_them(tutor):
    editor = tutor.editor()
    both = editor.save(replace(SUM, skills=("adding", "times")))
    assert editor.merges_into(["adding"], "Adding") is None
    assert editor.merges_into(["adding"], "TIMES") == "times"
    editor.rename_skills(["adding"], "TIMES")
    assert counts(editor) == {"times": 25}
    assert editor.problem(both).problem.skills == ("times",)
    with pytest.raises(TutorError, match="no skill called “adding”"):
        editor.rename_skills(["adding"], "sums")


def test_in_a_bank_of_facts_it_is_the_topic_that_is_renamed(empty, tmp_path):
    rows = [("perro", "dog", "Animals"), ("rojo", "red", "Colours")]
    empty.import_bank(write_csv(tmp_path / "words.csv", "question,answer,topic", rows))
    editor = empty.editor()
    editor.describe("words", "", BankType.FACTS, 5)
    editor.rename_skills(["Animals"], "Pets")
    assert [(s.problem.topic, s.problem.skills) for s in editor.problems()] == [
        ("Pets", ()),
        ("Colours", ()),
    ]


def test_groups_follow_the_edits_of_an_untagged_bank(empty, tmp_path):
    empty.import_bank(sums_bank(tmp_path, tagged=False))
    editor = empty.editor()
    first = editor.problems()[0]
    added = editor.save(replace(first.problem, id="", question="Add 99 and 20 together."))
    assert editor.problem(added).groups == first.groups != ()

    everything = numbers(editor)
    editor.set_topic(everything[:10], "Early")
    editor.set_topic(everything[10:], "Late")
    assert counts(editor) == {"Early": 10, "Late": 15}
    editor.rename_skills(["Early"], "First steps")
    assert [skill.origin for skill in editor.skills()] == [Origin.TAGGED, Origin.PROVISIONAL]


def test_a_retired_problem_is_not_asked_and_can_come_back(tutor):
    session, editor = tutor.session("Learner 1"), tutor.editor()
    answer(session)
    everything = numbers(editor)
    editor.retire(everything)
    assert (session.next_problem(), tutor.answer_count()) == (None, 1)
    editor.retire(everything[-1:], retired=False)
    assert session.next_problem().id == "t12"


def test_a_template_makes_up_for_few_problems(tutor):
    editor = tutor.editor()
    editor.save(replace(SUM, skills=("lone",)))
    drawn = Problem(
        "<<a>> + 1?", Kind.NUMBER, answer="<<a+1>>", variables=(Variable("a", "1..50"),)
    )
    editor.save(replace(drawn, skills=("drawn",)))
    assert [skill.name for skill in editor.skills() if skill.too_few] == ["lone"]


def test_search_looks_at_every_text_and_filters_combine(tutor):
    editor = tutor.editor()
    choices = (Choice("Straße", True), Choice("road", False, "Not German", "language"))
    picked = editor.save(
        Problem("Which? ![](gone.png)", Kind.CHOICE, choices=choices, topic="Words")
    )
    editor.retire(numbers(editor, "times")[:2])
    catalogue = editor.catalogue()

    def found(**query):
        return [s.problem.id or s.number for s in catalogue.find(Query(**query))]

    assert found(words="german STRASSE") == found(kind=Kind.CHOICE) == [picked]
    assert found(topic="Words") == found(state=State.UNTAGGED) == [picked]
    assert found(state=State.LACKS_IMAGE) == [picked]
    assert found(words="12", skill="adding") == ["a12"]
    assert found(words="treble", state=State.RETIRED) == ["t1", "t2"]
    assert catalogue.misconceptions == ["language"]


def test_a_catalogue_brought_up_to_date_equals_a_fresh_one(tutor):
    editor = tutor.editor()
    editor.retire([1, 2])
    earlier = editor.catalogue()
    editor.retire([1], retired=False)
    editor.retire([3])
    editor.tag([4], add=["other"])
    editor.save(SUM)
    updated = editor.catalogue(earlier)
    assert [each.stored for each in updated.listed.values()] == editor.problems()
    assert updated.listed[5] is earlier.listed[5]


def test_settings_are_checked(tutor):
    editor = tutor.editor()
    tutor.new_bank("Other")
    for name, daily, cause in (("other", 5, "already"), (" ", 5, "name"), ("x", 0, "from 1")):
        with pytest.raises(TutorError, match=cause):
            editor.describe(name, "", BankType.SKILLS, daily)
    editor.describe("Sums", "For year 2", BankType.FACTS, 7)
    bank = editor.bank
    assert (bank.name, bank.description, bank.new_cards_per_day) == ("Sums", "For year 2", 7)


def test_an_export_holds_what_is_in_use_with_its_pictures(tutor, tmp_path):
    editor = tutor.editor()
    for name in ("dot", "unused"):
        (tmp_path / f"{name}.svg").write_bytes(PICTURE.replace(b"9", str(len(name)).encode()))
    name = editor.add_image(tmp_path / "dot.svg")
    editor.add_image(tmp_path / "unused.svg")
    editor.save(replace(SUM, hints=(f"![a dot]({name})",)))
    editor.retire([1])
    assert not editor.export(tmp_path / "out.tutorbank")
    bank = read_file(tmp_path / "out.tutorbank").bank
    assert list(bank.problems) == [stored.problem for stored in editor.problems()[1:]]
    assert dict(bank.images) == {name: editor.image(name)}


def test_a_file_that_is_no_picture_is_refused(tutor, tmp_path):
    (tmp_path / "notes.png").write_text("words")
    with pytest.raises(TutorError, match="png is not a"):
        tutor.editor().add_image(tmp_path / "notes.png")
