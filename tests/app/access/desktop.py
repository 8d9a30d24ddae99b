"""The real app on a display and an accessibility bus of its own, worked by real keys."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from unittest import mock

from app.storage.database import Database
from app.storage.folders import Folders
from app.storage.settings_store import SettingsStore
from app.toolkit.input.debounce import REACTION_MS

SYSTEM_PYTHON = "/usr/bin/python3"
PROGRAMS = ("Xvfb", "xdotool", "dbus-run-session", SYSTEM_PYTHON)
FOREIGN = ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_", "AT_SPI_", "QT_", "XDG_")  # of the user's desktop
KEYS = {"Esc": "Escape", "Backspace": "BackSpace", " ": "space", "?": "question"}
PATIENCE = 20
QUIET = 0.08
AFTER_FOCUS = 1.0  # the app waits for a reader to tell of the focus


def missing():
    """What this machine lacks, if anything."""
    if sys.platform != "linux":
        return ["Linux"]
    lacking = [each for each in PROGRAMS if not shutil.which(each)]
    probe = [SYSTEM_PYTHON, "-c", "import importlib.util as it; assert it.find_spec('pyatspi')"]
    return lacking or ["python3-pyatspi"] * subprocess.run(probe, capture_output=True).returncode


class Desktop:
    def __init__(self, folder):
        """Xvfb takes a free display, unless TEST_DISPLAY names one."""
        self.env = {key: it for key, it in os.environ.items() if not key.startswith(FOREIGN)}
        self.env |= {"GSETTINGS_BACKEND": "memory", "QT_QPA_PLATFORM": "xcb"}
        for name in "RUNTIME_DIR", "DATA_HOME", "CONFIG_HOME", "CACHE_HOME", "STATE_HOME":
            (folder / name).mkdir(0o700, parents=True, exist_ok=True)
            self.env[f"XDG_{name}"] = str(folder / name)
        self.focus, self.transcript = ("", ""), []
        self._last_key = ""
        self._events, self._started, self._app = Queue(), [], None

    def __enter__(self):
        try:
            self._start_bus()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error):
        while self._started:
            self._end(self._started[-1])

    def _start_bus(self):
        display = os.environ.get("TEST_DISPLAY", "").split()
        server = self.start("Xvfb", *display, "-displayfd", "1", "-screen", "0", "1366x768x24")
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        script = Path(__file__).with_name("bus_reader.py")
        self._reader = self.start("dbus-run-session", "--", SYSTEM_PYTHON, script)
        Thread(target=self._read, daemon=True).start()
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._events.get(timeout=PATIENCE)["bus"]

    def _read(self):
        with suppress(ValueError):  # the pipe is closed at the end
            for line in self._reader.stdout:
                if line.startswith("{"):
                    self._events.put(json.loads(line))

    def start(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        made = subprocess.Popen(command, env=self.env, text=True, start_new_session=True, **pipes)
        self._started.append(made)
        return made

    def _end(self, process):
        self._started.remove(process)
        with process, suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            os.killpg(process.pid, signal.SIGKILL)

    def open(self, *file, **settings):
        """Start the app anew, and return what is heard."""
        if self._app:
            self._end(self._app)
        with mock.patch.dict(os.environ, self.env):
            SettingsStore(Database(Folders.of_user())).change(**{"muted": True} | settings)
        self._app = self.start(sys.executable, "-m", "app", *file)
        self._xdotool("search", "--sync", "--onlyvisible", "--pid", str(self._app.pid))
        return self.listen()

    def _xdotool(self, *words):
        run = subprocess.run(
            ["xdotool", *words], env=self.env, text=True, capture_output=True, timeout=PATIENCE
        )
        return run.stdout.split()

    def _focus_top_window(self):
        """As a window manager would."""
        top = self._xdotool("search", "--onlyvisible", "--pid", str(self._app.pid))[-1:]
        if top and top != self._xdotool("getwindowfocus", "-f"):
            self._xdotool("windowfocus", *top)

    def press(self, key, patience=PATIENCE):
        *held, last = key.split("+")
        last = KEYS.get(last, last.lower() if len(last) == 1 else last)
        if key == self._last_key:
            time.sleep(REACTION_MS / 1000)  # sooner, the app would take it for a bounce
        self._last_key = key
        self.transcript.append(f"> {key}")
        self._xdotool("key", "+".join([*map(str.lower, held), last]))
        return self.listen(patience)

    def listen(self, patience=PATIENCE):
        """All that is said until there is a pause. It is empty if nothing comes."""
        heard, wait = [], 0.25
        while heard or patience > 0:
            try:
                event = self._events.get(timeout=wait)
            except Empty:
                if heard:
                    break
                patience -= wait
                self._focus_top_window()
                continue
            heard.append(self._spoken(event))
            is_final = event["kind"] == "said" or event["role"] == "list item"
            wait = QUIET if is_final else AFTER_FOCUS
        self.transcript += heard
        return " ".join(heard)

    def _spoken(self, event):
        if event["kind"] == "said":
            return event["text"].strip()
        self.focus = event["name"], event["role"]
        return " ".join(filter(None, [event["name"], f"({event['role']})", event["description"]]))

    def everything(self):
        """All that is showing, each with its name, role and description."""
        print(file=self._reader.stdin, flush=True)
        while (event := self._events.get(timeout=PATIENCE))["kind"] != "everything":
            self.transcript.append(self._spoken(event))
        return event["things"]
