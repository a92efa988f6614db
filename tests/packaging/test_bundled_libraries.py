"""The bundle's rule for libraries, on those that are installed here."""

from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

from tests.conftest import ROOT

libraries = SimpleNamespace(**run_path(str(ROOT / "packaging" / "bundle" / "libraries.py")))


def test_a_library_and_those_that_it_needs_go_in_with_all_their_modules_and_data():
    whole = libraries.taken_whole("tutor-app")
    modules = {module for library in whole for module in libraries.modules_of(library)}
    data = [file for library in whole for file in libraries.data_of(library)]
    assert {"ziafont.fonts", "tomli._parser", "uvicorn.loops.asyncio"} <= modules
    assert {module.partition(".")[0] for module in modules}.isdisjoint({"pytest", "torch", "scipy"})
    assert {"unimathsymbols.txt", "METADATA"} <= {Path(source).name for source, _ in data}
    assert all(Path(source).is_file() for source, _ in data)
