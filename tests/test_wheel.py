import os
import re
import shutil
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, build_opener

import psutil
from support import ROOT


def test_the_wheel_holds_everything_rolls_the_example_and_serves_the_page(tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    for folder in ("generator", "tables", "templates"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, source)
    expected = {
        f"generator/{path.relative_to(source).as_posix().removeprefix('generator/')}"
        for path in source.glob("*/**/*")
        if path.is_file()
    }

    def python(*arguments, **options):
        return subprocess.run([sys.executable, *arguments], check=True, capture_output=True, text=True, **options)

    python("-c", "from setuptools.build_meta import build_wheel; build_wheel('..')", cwd=source)
    with zipfile.ZipFile(next(tmp_path.glob("waybook-*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if name.startswith("generator/")} == expected
        wheel.extractall(tmp_path / "site")

    # The unpacked wheel comes ahead of the checkout's own install.
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = "import generator.tables as a, generator.templates as b; print(a.__file__, b.__file__)"
    assert python("-c", where, **elsewhere).stdout.count(str(tmp_path / "site")) == 2
    python("-m", "generator", "roll", "--days", "1", **elsewhere)
    assert len(list(tmp_path.glob("output/to-the-salt-tower-*/*.pdf"))) == 7

    command = [sys.executable, "-m", "generator", "web", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            address = re.search(r"(http://\S+)/", server.stdout.readline())[1]
            fetch = build_opener(ProxyHandler({})).open
            page = fetch(f"{address}/referee").read().decode()
            for part in re.findall(r'(?:href|src|data-preview)="(/[^"]+)"', page):
                assert fetch(address + part).read()
            assert "To the Salt Tower" in page
            process = psutil.Process(server.pid)
            assert {it.laddr.ip for it in process.net_connections()} == {"127.0.0.1"}
            workers = process.children()
        finally:
            server.terminate()
    assert not psutil.wait_procs(workers, timeout=30)[1]
