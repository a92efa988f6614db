# PyInstaller's recipe, for all three systems. packaging/build_bundle.py runs it.
import shutil
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

sys.path.append(SPECPATH)
import contents
import finishing
import libraries
import notices

whole = libraries.taken_whole("tutor-app")

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    hiddenimports=[
        *contents.own_modules(),
        *(module for library in whole for module in libraries.modules_of(library)),
    ],
    excludes=contents.unused_modules(),
    datas=[
        *collect_data_files("tutor_app"),
        *copy_metadata("tutor-app"),
        *(file for library in whole for file in libraries.data_of(library)),
    ],
    # numba caches only what it can find the source file of.
    module_collection_mode={"tutor_app.estimator": "py"},
)
binaries, data = contents.trimmed(analysis.binaries, analysis.datas)

papers = [Path(workpath, "LICENSE.txt"), Path(workpath, "THIRD-PARTY-NOTICES.txt")]
shutil.copy(finishing.ROOT / "LICENSE", papers[0])
everything = [*analysis.scripts, *analysis.pure, *binaries, *data]
sources = [source for _, source, kind in everything if kind != "SYMLINK"]
papers[1].write_text(notices.notices(sources), encoding="utf-8")

icon = finishing.program_icon(Path(workpath))
modules = PYZ(analysis.pure)
# Windows and macOS tell a program with a terminal from one without. On Linux, Tutor is a link.
names = ["tutor-app"] if sys.platform == "linux" else ["Tutor", "tutor-app"]
programs = [
    EXE(
        modules,
        analysis.scripts,
        [("X utf8", None, "OPTION")],  # a frozen Python takes the C locale to mean ASCII
        name=name,
        console=name == "tutor-app",
        icon=icon,
        exclude_binaries=True,
    )
    for name in names
]
folder = COLLECT(*programs, binaries, data, name="Tutor")

for paper in papers:
    shutil.copy(paper, folder.name)
if sys.platform == "linux":
    finishing.finish_for_linux(Path(folder.name))
if sys.platform == "darwin":
    BUNDLE(
        *reversed(programs),  # the last decides whether the app is given a place in the Dock
        binaries,
        data,
        [(paper.name, str(paper), "DATA") for paper in papers],
        name="Tutor.app",
        icon=icon,
        bundle_identifier="app.tutor.Tutor",
        version=metadata.version("tutor-app"),
        info_plist={"CFBundleExecutable": "Tutor", "LSBackgroundOnly": False},
    )
