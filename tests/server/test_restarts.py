"""Tutor is restarted while a page is in the middle of a problem."""

from tests.teaching import EQUATION, IN_PARTS


def give(pupil, shown, response):
    return pupil.ask("answer", token=shown["problem"]["token"], response=response)


def test_a_second_try_is_still_marked(serve):
    classroom = serve(EQUATION, second_tries=True)
    pupil = classroom.pupil()
    missed = give(pupil, pupil.ask("next"), "7")
    classroom.restart()
    assert give(pupil, missed, "11")["verdict"] == "right"
    assert [row[0] for row in classroom.log()] == [0]


def test_a_step_is_still_marked(serve):
    classroom = serve(EQUATION)
    pupil = classroom.pupil()
    step = pupil.ask("steps", token=pupil.problem()["token"])
    classroom.restart()
    marked = give(pupil, step, "33")
    assert (marked["heading"], marked["verdict"]) == ("Step 1 of 2", "right")


def test_the_remaining_parts_are_still_asked(serve):
    classroom = serve(IN_PARTS)
    pupil = classroom.pupil()
    give(pupil, pupil.ask("next"), "5")
    second = pupil.ask("next")
    classroom.restart()
    give(pupil, second, "30")
    assert "How many in 7?" in pupil.problem()["question"]
