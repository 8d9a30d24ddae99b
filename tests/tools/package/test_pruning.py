"""A bundle keeps what the game loads, and leaves the system its own libraries."""

from tools.package.pruning import pruned

QT = "PySide6/Qt"


def dropped(platform, libraries, others=()):
    """`libraries` gives what each one needs."""
    entries = [
        (place, place, "EXTENSION" if place.endswith((".pyd", "abi3.so")) else "BINARY")
        for place in libraries
    ]
    entries += others
    kept = pruned(entries, platform, libraries.__getitem__)
    return {entry[0] for entry in entries if entry not in kept}


def test_linux_drops_unused_qt_and_the_systems_libraries_with_all_they_need():
    kept = {
        "libpython3.11.so.1.0": [],
        "PySide6/QtGui.abi3.so": ["libQt6Gui.so.6", "libmvec.so.1"],
        f"{QT}/lib/libQt6Gui.so.6": ["libfontconfig.so.1", "libEGL.so.1"],
        f"{QT}/plugins/platforms/libqxcb.so": ["libxcb-cursor.so.0", "libQt6Gui.so.6"],
        "libxcb-cursor.so.0": [],
    }
    spare = {
        f"{QT}/plugins/platforms/libqvnc.so": ["libQt6Network.so.6"],
        f"{QT}/lib/libQt6Network.so.6": [],
        "libfontconfig.so.1": ["libpng16.so.16"],
        "libpng16.so.16": [],
        "libEGL.so.1": [],
        "libmvec.so.1": [],
    }
    links = [
        (name, f"{QT}/lib/{name}", "SYMLINK") for name in ("libQt6Gui.so.6", "libQt6Network.so.6")
    ]
    assert dropped("linux", kept | spare, links) == {*spare, "libQt6Network.so.6"}


def test_windows_ignores_letter_case_and_keeps_its_own_libraries_out():
    kept = {
        "python312.dll": ["vcruntime140.dll", "api-ms-win-crt-heap-l1-1-0.dll"],
        "VCRUNTIME140.dll": ["ucrtbase.dll"],
        r"PySide6\plugins\platforms\qwindows.dll": ["icuuc.dll"],
    }
    names = [
        "api-ms-win-crt-heap-l1-1-0.dll",
        "ucrtbase.dll",
        "icuuc.dll",
        r"PySide6\opengl32sw.dll",
    ]
    assert dropped("win32", kept | dict.fromkeys(names, ())) == set(names)


def test_qts_dialogs_are_translated_into_the_games_languages_and_no_others():
    def of_qt(*names):
        return {rf"PySide6\translations\{name}.qm" for name in names}

    ours = {rf"resources\locale\{name}\LC_MESSAGES\beltminer.mo" for name in ("de_AT", "pt")}
    spare = of_qt("qtbase_da", "qt_de", "qt_help_de")
    files = ours | of_qt("qtbase_de", "qtbase_pt_BR") | spare
    assert dropped("win32", {}, [(place, "", "DATA") for place in files]) == spare


def test_macos_drops_a_framework_whole_with_the_links_to_it():
    def library(name):
        return f"{QT}/lib/{name}.framework/Versions/A/{name}"

    def trimmings(name):
        return [
            (f"{QT}/lib/{name}.framework/Versions/A/Resources/Info.plist", "", "DATA"),
            (f"{QT}/lib/{name}.framework/Versions/Current", "A", "SYMLINK"),
            (name, library(name), "SYMLINK"),
        ]

    libraries = {
        "Python.framework/Versions/3.12/Python": [],
        f"{QT}/plugins/platforms/libqcocoa.dylib": ["@rpath/QtGui.framework/Versions/A/QtGui"],
        library("QtGui"): [],
        library("QtQml"): [],
    }
    expected = {library("QtQml"), *(entry[0] for entry in trimmings("QtQml"))}
    assert dropped("darwin", libraries, trimmings("QtGui") + trimmings("QtQml")) == expected
