"""The results file: one line that names the format, then JSON, gzipped together."""

import gzip
import zlib
from pathlib import Path

import msgspec

from tutor_app.domain.errors import TutorError
from tutor_app.domain.phrases import Phrase
from tutor_app.domain.results import Results
from tutor_app.formats.io.saving import write_whole

SUFFIX = ".tutorresults"
MAX_UNPACKED_BYTES = 64_000_000  # some 200,000 answers
_FORMAT, _VERSION = b"Tutor results ", b"1\n"


def write_results(results: Results, path: Path) -> None:
    if path.suffix.lower() != SUFFIX:
        raise TutorError(Phrase("{0}: a results file needs a name that ends in {1}", path, SUFFIX))
    packed = gzip.compress(_FORMAT + _VERSION + msgspec.json.encode(results))
    write_whole(path, lambda draft: draft.write_bytes(packed))


def read_results(path: Path) -> Results:
    damaged = Phrase("{0}: this is not a results file, or it is damaged", path)
    try:
        with gzip.open(path) as file:
            if file.read(len(_FORMAT)) != _FORMAT:
                raise TutorError(damaged)
            if file.readline(10) != _VERSION:
                raise TutorError(
                    Phrase("{0}: a newer Tutor saved this file; update to open it", path)
                )
            text = file.read(MAX_UNPACKED_BYTES + 1)
        if len(text) > MAX_UNPACKED_BYTES:
            raise TutorError(
                Phrase("{0}: it holds more than {1} MB", path, MAX_UNPACKED_BYTES // 10**6)
            )
        results = msgspec.json.decode(text, type=Results)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise TutorError(damaged) from error
    cards = [shown.content.last_card for shown in results.problems]
    for work in results.learners:
        asked = [(a.problem, a.card) for a in work.answers] + [(f.problem, 0) for f in work.flags]
        asked += [(seen.problem, 0) for answer in work.answers for seen in answer.seen]
        if any(problem >= len(cards) or card > cards[problem] for problem, card in asked):
            raise TutorError(damaged)
    return results
