"""A class on this computer's loopback address, and a pupil who talks to it without a browser."""

import json
from http.client import HTTPConnection
from typing import NamedTuple

from tutor_app.domain.bank import Bank
from tutor_app.formats.banks.result import ReadBank
from tutor_app.server.addresses import LOOPBACK
from tutor_app.server.room import Room
from tutor_app.server.running import ClassServer
from tutor_app.server.sent import as_sent as as_sent
from tutor_app.services.joining.admission import Admission
from tutor_app.services.tutor import Tutor


def pass_id(cookie):
    return cookie.partition("=")[2].partition(".")[0]


def add_bank(tutor, problems, name="Trial", **settings):
    read = ReadBank(Bank(name, tuple(problems), **settings), "test", ("here",) * len(problems))
    return tutor.apply_import(tutor.plan_import(read)).bank_id


class Classroom:
    def __init__(self, path):
        self.tutor, self.port = Tutor(path), 0

    def start(self, class_id=None, newcomers=True):
        self.admission = Admission(self.tutor, class_id, newcomers)
        self.server = ClassServer(
            Room(self.tutor, self.tutor.banks()[0].id, self.admission), LOOPBACK, self.port
        )
        self.port, self.url = self.server.port, self.server.urls[0]
        return self

    def restart(self):
        """As when the teacher closes Tutor and opens it again."""
        self.tutor.close()
        self.tutor = Tutor(self.tutor.path)
        self.start(self.admission.class_id, self.admission.takes_newcomers)

    def pupil(self, name="Learner 1"):
        pupil = Pupil(self.port)
        assert pupil.join(self.admission.code, name).status == 200
        return pupil

    def showing(self, name="Learner 1"):
        """The open problem with its key, as only the teacher's computer knows it."""
        return self.tutor.session(name).next_problem().showing

    def answers(self):
        sql = "SELECT name, response FROM answers JOIN learners ON learners.number = learner"
        return [(name, json.loads(response)) for name, response in self.tutor.store.rows(sql)]

    def log(self):
        return self.tutor.store.rows("SELECT correct, hints, response, time FROM answers")


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Pupil:
    def __init__(self, port):
        self.port, self.cookie = port, ""
        self.heard = b""  # everything that the server has sent

    def request(self, method, path, body=None, **headers):
        usual = {"origin": f"http://{LOOPBACK}:{self.port}", "cookie": self.cookie}
        usual["tutor-serves"] = pass_id(self.cookie)
        headers = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = HTTPConnection(LOOPBACK, self.port, timeout=20)
        try:
            connection.request(
                method, path, body, {k: v for k, v in headers.items() if v is not None}
            )
            answer = connection.getresponse()
            reply = Reply(answer.status, dict(answer.getheaders()), answer.read())
        finally:
            connection.close()
        self.heard += repr(reply.headers).encode() + reply.body
        if "set-cookie" in reply.headers:
            self.cookie = reply.headers["set-cookie"].partition(";")[0]
        return reply

    def post(self, action, **fields):
        return self.request("POST", f"/api/{action}", json.dumps(fields))

    def ask(self, action, **fields):
        reply = self.post(action, **fields)
        assert reply.status == 200, reply.body
        return reply.json

    def join(self, code, name, personal_code=""):
        return self.post("join", code=code, name=name, personal_code=personal_code)

    def problem(self):
        return self.ask("next")["problem"]
