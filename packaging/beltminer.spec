# The PyInstaller spec for every system. `dev.py package` runs it in a folder that it has filled
# with the packages, their extensions and the icons.

import os
import sys
from pathlib import Path

SOURCE = Path.cwd()
sys.path.insert(0, str(Path(SPECPATH).parent))

from tools.package import bytecode, contents, macos, notices, pruning, windows
from tools.package.product import COMMAND, FIELDS, LIBRARY_FOLDER

sys.path.pop(0)  # the checkout's extensions may be for another system

analysis = Analysis(
    [str(SOURCE / "app" / "__main__.py")],
    pathex=[str(SOURCE)],
    datas=contents.resource_files(SOURCE),
    hiddenimports=contents.hidden_imports(SOURCE),
    excludes=contents.EXCLUDED,
    # As loose files they pack tighter, and the two programs of Windows share them.
    module_collection_mode=dict.fromkeys(contents.PACKAGES, "pyc"),
)
files = pruning.pruned([*analysis.binaries, *analysis.datas], sys.platform)
files += notices.write(SOURCE, [*files, *analysis.pure])
archived, loose = bytecode.split(analysis.pure, Path(workpath, "loose").absolute())
modules = PYZ(archived)


def program(name, **settings):
    shared = {"exclude_binaries": True, "contents_directory": LIBRARY_FOLDER, "upx": False}
    return EXE(modules, analysis.scripts, name=name, **shared, **settings)


if sys.platform == "win32":
    # A Windows program either always has a console or never prints to one, so there are two.
    programs = [
        program(name, console=console, icon=str(SOURCE / "icon.ico"), version=windows.version(name))
        for name, console in ((FIELDS["name"], False), (COMMAND, True))
    ]
elif sys.platform == "darwin":
    programs = [program(COMMAND, console=False, **macos.signing(os.environ))]
else:
    programs = [program(COMMAND)]

folder = COLLECT(*programs, files, loose, name=COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(SOURCE / "icon.icns"),
        bundle_identifier=FIELDS["identifier"],
        info_plist=macos.info_plist(),
    )
