"""Sets Waybook up in .venv, with nothing but Python.

python3 start.py             roll the example into output/
python3 start.py web         make a journey in the browser
python3 start.py test        run the tests
python3 start.py cards ...   run any waybook command
"""

import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def set_up(extras: str) -> None:
    """Install, unless that has been done since the dependencies last changed."""
    stamp = VENV / f"installed{extras}"
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up Waybook in .venv, which takes a minute…", flush=True)
    # A link, as `python -m venv` makes: several Pythons for macOS cannot run from a copy.
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("Waybook could not be installed. It needs Python 3.11 or newer, and the network this once.")
    stamp.write_bytes(wanted)


def main(command: str = "roll", *arguments: str) -> int:
    if command == "test":
        set_up("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", "--numprocesses=auto", *arguments], cwd=ROOT)
    set_up("")
    with subprocess.Popen([PYTHON, "-m", "generator", command, *arguments]) as waybook:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # it hears Ctrl+C too, and tidies up before it ends
        return waybook.wait()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
