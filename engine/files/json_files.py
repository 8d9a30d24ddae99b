"""Reading and writing JSON files, however they were saved and whatever goes wrong."""

import json
import os
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.errors import GameFileError, quote
from engine.i18n import _

SIZE_LIMIT = 5 * 1024 * 1024
IN_USE = (5, 32)  # Windows' codes for "access is denied" and "used by another process"
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)  # in seconds


def read_json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            content = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        # Translators: of a file. {cause} is what the system says.
        message = _("cannot be read: {cause}").format(cause=error.strerror or error)
        raise GameFileError(message) from None
    if len(content) > SIZE_LIMIT:
        raise GameFileError(_("the file is larger than the limit of 5 MB"))
    return _parse(content)


def _parse(content: bytes) -> Any:
    try:
        return json.loads(content, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        message = _("byte {place}: this is neither UTF-8 nor UTF-16 text")
        raise GameFileError(message.format(place=error.start)) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise GameFileError(_("the file is empty")) from None
        # Translators: {cause} is a library's message, in English.
        message = _("line {line}, column {column}: not valid JSON ({cause})")
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        place = {"line": error.lineno, "column": error.colno}
        raise GameFileError(message.format(cause=cause, **place)) from None
    except RecursionError:
        raise GameFileError(_("the brackets are nested too deeply for a game file")) from None
    except GameFileError:
        raise
    except ValueError:
        raise GameFileError(_("a number has thousands of digits")) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise GameFileError(_("the field {key} is given twice").format(key=quote(key)))
        fields[key] = value
    return fields


def write_json(path: Path, fields: dict[str, Any]) -> None:
    """Write an object, a field to a line, so that the old file stays until the new one is whole."""
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in fields.items()
    )
    write_atomically(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "replace"))


def write_atomically(path: Path, content: bytes) -> None:
    """Raises OSError, and then leaves whatever was at `path` as it was."""
    # Save through a link, not over it. Path.resolve raises RuntimeError for a loop of links.
    path = Path(os.path.realpath(path))
    draft = path.parent / f".beltminer-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        replace_file(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.chmod(stat.S_IWRITE)  # Windows deletes no read-only file
        with suppress(OSError):
            draft.unlink()
        raise


def replace_file(source: Path, target: Path) -> None:
    """Rename a file over any other. Raises OSError.

    Windows refuses while a virus scanner or an indexer has either one open, which soon passes.
    """
    for pause in PAUSES:
        try:
            source.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in IN_USE:
                raise
        time.sleep(pause)
    source.replace(target)
