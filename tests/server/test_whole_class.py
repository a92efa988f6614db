"""A class finishes set work while one refit follows another. A few of it are in Chromium."""

import random
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.server.browsing import answer_by_keys, join, press
from tests.services.test_finishing import set_threshold
from tutor_app.domain.problem import Kind, Problem, Variable
from tutor_app.services.assignments import Assignments
from tutor_app.services.study_rules import BankRules
from tutor_app.store.study.assignments import ChosenBy

expect.set_options(timeout=20_000)
SKILLS = ("adding", "carrying", "doubling")
PUPILS, IN_BROWSERS, MOST_ROUNDS = 24, 2, 120
SUMS = [
    Problem(
        "Write <<n>>",
        Kind.NUMBER,
        answer="<<n>>",
        skills=(skill,),
        variables=(Variable("n", f"{10 + 10 * at + n}00..{10 + 10 * at + n}99"),),
    )
    for at, skill in enumerate(SKILLS)
    for n in range(8)
]


class Learner:
    """Starts unsure and improves, so that the fitted model keeps moving."""

    def __init__(self, number):
        self.name, self.rng = f"Learner {number}", random.Random(number)
        self.chance, self.states, self.praised = self.rng.uniform(0.3, 0.8), [], Counter()

    def typed(self, question):
        self.chance += 0.02
        return re.search(r"Write (\d+)", question)[1] if self.rng.random() < self.chance else "99"


class Client(Learner):
    def __init__(self, number, classroom):
        super().__init__(number)
        self.pupil = classroom.pupil(self.name)

    def take_a_turn(self):
        if problem := self.pupil.problem():
            sent = {"token": problem["token"], "response": self.typed(problem["question"])}
            self.praised.update(self.pupil.ask("answer", **sent).get("mastered", ()))
        self.states.append(self.pupil.ask("today")["due"][0]["state"])


class Browser(Learner):
    def __init__(self, number, classroom, page):
        super().__init__(number)
        self.page = page
        join(page, classroom, self.name)

    def take_a_turn(self):
        page = self.page
        page.get_by_role("link", name="Study").press("Enter")
        page.locator("#question, .empty").wait_for()
        for question in page.locator("#question").all_inner_texts():
            answer_by_keys(page, Kind.NUMBER, self.typed(question))
            for note in page.locator(".note", has_text="You have mastered").all_inner_texts():
                self.praised.update(re.findall("“(.+?)”", note))
            press(page, "Enter")
        page.get_by_role("link", name="Today").press("Enter")
        self.states.append(page.locator(".task .small").inner_text().split(" · ")[1])


@contextmanager
def refitting(tutor):
    over, done = threading.Event(), []

    def refit():
        while not over.wait(0.01):
            if tutor.answer_count():
                done.append(tutor.refit())
        tutor.store.release()

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(refit)
        try:
            yield done
        finally:
            over.set()
        running.result()


def test_nobody_goes_back_from_finished_or_is_congratulated_twice(serve, open_page):
    classroom = serve(*SUMS)
    tutor = classroom.tutor
    Assignments(tutor).assign(tutor.bank().id, ChosenBy.SKILLS, SKILLS)
    browsers = [Browser(n, classroom, open_page()) for n in range(IN_BROWSERS)]
    clients = [Client(n, classroom) for n in range(IN_BROWSERS, PUPILS)]
    everyone, refits_at_finishes, unseated = browsers + clients, set(), set()
    usual = BankRules(tutor, tutor.bank().id).current.threshold
    with refitting(tutor) as refits, ThreadPoolExecutor(4) as pool:
        for turn in range(MOST_ROUNDS):
            before, turns = len(refits), pool.map(Client.take_a_turn, clients)
            for each in browsers:
                each.take_a_turn()
            list(turns)
            finished = [each.name for each in everyone if each.states[-1] == "Finished"]
            if len(finished) == PUPILS:
                break
            if finished:
                refits_at_finishes.add(before)
            # A refit may take mastery away. A stricter rule, now and then, is sure to.
            set_threshold(tutor, 0.995 if turn % 4 == 3 else usual)
            unseated.update(n for n in finished if tutor.session(n).mastered() != set(SKILLS))
    assert not {each.name: each.states[-1] for each in everyone if "Finished" not in each.states}
    assert unseated and len(refits_at_finishes) > 1
    for each in everyone:
        assert set(each.states[each.states.index("Finished") :]) == {"Finished"}, each.name
        assert max(each.praised.values(), default=0) <= 1, each.name
    assert any(each.praised for each in browsers) and any(each.praised for each in clients)
    (followed,) = Assignments(tutor).followed(tutor.bank().id)
    assert followed.finished == PUPILS
