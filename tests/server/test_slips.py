"""Following the square on a slip."""

from tests.server.browsing import PHONE
from tutor_app.domain.problem import Kind, Problem
from tutor_app.services.joining.admission import TRIES_AT_A_NAME
from tutor_app.services.joining.codes import PersonalCodes

SUM = Problem("What is 2 + 2?", Kind.NUMBER, answer="4")


def link_for(classroom, name):
    classroom.tutor.store.learners.add(name)
    [slip] = [each for each in PersonalCodes(classroom.tutor).slips(None) if each.name == name]
    return slip, slip.invitation.link(classroom.url, slip.name, slip.code)


def test_it_signs_its_learner_in_and_leaves_no_code_behind(serve, open_page):
    classroom, page, requests = serve(SUM), open_page(PHONE), []
    page.on("request", lambda each: requests.append(f"{each.url} {each.headers}"))
    for name in ("山田 花子", "A & B #1+"):
        slip, link = link_for(classroom, name)
        page.goto(link)
        page.locator("#name", has_text=name).wait_for()
        page.locator("#question").wait_for()
        assert page.url == f"{classroom.url}/#study" and slip.code not in str(requests)
    page.go_back()
    assert "own=" not in page.url


def test_after_a_new_class_code_only_that_is_typed(serve, open_page):
    classroom, page = serve(SUM), open_page(PHONE)
    _, link = link_for(classroom, "Learner 1")
    classroom.admission.renew_code()
    page.goto(link)
    page.get_by_text("That is not the class code").wait_for()
    assert page.url == f"{classroom.url}/"
    page.get_by_label("Class code").fill(classroom.admission.code)
    page.keyboard.press("Enter")
    page.locator("#question").wait_for()


def test_an_old_personal_code_counts_as_a_wrong_try(serve, open_page):
    classroom, page = serve(SUM), open_page(PHONE)
    slip, link = link_for(classroom, "Learner 1")
    PersonalCodes(classroom.tutor).reset(slip.learner)
    for words in ["do not belong"] * TRIES_AT_A_NAME + ["Too many wrong tries"]:
        with page.expect_response("**/api/join"):
            page.goto(link)
        page.get_by_text(words).wait_for()


def test_the_teacher_is_told_when_slips_lead_elsewhere(serve):
    classroom = serve(SUM)
    slip, _ = link_for(classroom, "Learner 1")
    slip.invitation.note_printed(classroom.url)
    classroom.restart()
    assert not classroom.server.room.trouble
    slip, _ = link_for(classroom, "Learner 2")
    slip.invitation.note_printed("http://127.0.0.1:1")
    classroom.restart()
    assert "printed for http://127.0.0.1:1," in classroom.server.room.trouble
