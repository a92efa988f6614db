"""What the Windows installer is made from, as far as that can be tried anywhere."""

from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.conftest import ROOT

FOLDER = r"C:\Users\Learner 1\AppData\Local\Programs\Tutor"


@pytest.fixture(scope="module")
def script():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "packaging" / "bundle")
        patch.syspath_prepend(ROOT / "packaging" / "windows")
        yield import_module


@given(st.lists(st.sampled_from(["", r"%USERPROFILE%\bin", FOLDER + "ial", "C:\\" + "x" * 2000])))
def test_the_command_joins_the_path_once_and_leaves_it_as_it_was(script, entries):
    paths, before = script("command_path"), ";".join(entries)
    joined = paths.with_folder(before, FOLDER)
    assert joined.startswith(before)
    assert joined.split(";")[-1] == FOLDER
    assert paths.with_folder(joined, FOLDER.upper() + "\\") == joined
    assert paths.without_folder(joined, FOLDER) == before


def test_the_uninstaller_names_each_file_before_its_folder_and_never_a_whole_tree(script, tmp_path):
    (tmp_path / "_internal" / "banks").mkdir(parents=True)
    for name in ("Tutor.exe", "_internal/banks/$5.toml", "_internal/banks.txt"):
        (tmp_path / name).touch()
    lines = list(script("make").removal_lines(tmp_path))
    lines.remove(r'Delete "$INSTDIR\Tutor.exe"')
    assert lines == [
        r'Delete "$INSTDIR\_internal\banks.txt"',
        r'Delete "$INSTDIR\_internal\banks\$$5.toml"',
        r'RMDir "$INSTDIR\_internal\banks"',
        r'RMDir "$INSTDIR\_internal"',
    ]
