"""scripts/play and scripts/test, on a PATH where every tool that installs or builds is a mock."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).resolve().parent.parent
BOTH_SCRIPTS = pytest.mark.parametrize("script", ["play", "test"])


class Machine:
    """A Debian system with sudo and every package, and a user who is not root, until a test changes that."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.project = folder / "a clone"
        self.tools = folder / "bin"
        self.log = folder / "log"
        shutil.copytree(SCRIPTS, self.project / "scripts")
        self.tools.mkdir()
        self.log.touch()
        for name in ("bash", "dirname", "env", "getconf", "sed"):
            (self.tools / name).symlink_to(shutil.which(name) or name)
        for name in ("apt-get", "cmake", "ctest", "ninja", "c++"):
            self.mock(name)
        self.mock("sudo", '"$@"')
        self.set_user(1000)
        self.set_missing()
        self.write(self.project / "build/release/bin/fliptile", 'printf "%s\\n" "$PWD" "$@"')

    @staticmethod
    def write(program: Path, body: str) -> None:
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f"#!/usr/bin/env bash\n{body}\n")
        program.chmod(0o755)

    def mock(self, name: str, body: str = "") -> None:
        self.write(self.tools / name, f'echo "{name} $*" >>"{self.log}"\n{body}')

    def remove(self, name: str) -> None:
        (self.tools / name).unlink()

    def set_user(self, number: int) -> None:
        self.write(self.tools / "id", f"echo {number}")

    def set_missing(self, *packages: str, status: str = "not-installed") -> None:
        self.write(self.tools / "dpkg-query", f"""for name in "${{@:3}}"; do
            if [[ " {' '.join(packages)} " == *" $name "* ]]; then echo {status}; else echo installed; fi
        done""")

    def run(self, script: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([str(self.project / "scripts" / script), *arguments], env={"PATH": str(self.tools)},
                              cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)

    def calls(self, tool: str) -> list[str]:
        return [line.partition(" ")[2] for line in self.log.read_text().splitlines() if line.startswith(f"{tool} ")]

    def installed(self) -> list[str]:
        return [word for call in self.calls("apt-get") if call.startswith("install")
                for word in call.split()[1:] if not word.startswith("-")]


@pytest.fixture
def machine(tmp_path: Path) -> Machine:
    return Machine(tmp_path)


@BOTH_SCRIPTS
def test_with_nothing_missing_nothing_is_said_or_asked(machine: Machine, script: str) -> None:
    result = machine.run(script)
    assert (result.returncode, result.stderr) == (0, "")
    assert machine.calls("sudo") == machine.calls("apt-get") == []


@BOTH_SCRIPTS
@pytest.mark.parametrize("status", ["not-installed", "config-files", "half-installed"])
def test_only_the_missing_packages_are_named_and_installed(machine: Machine, script: str, status: str) -> None:
    machine.set_missing("g++", "fonts-inter", status=status)
    result = machine.run(script)
    assert (result.returncode, result.stderr) == (0, "Installing with sudo apt-get: g++ fonts-inter\n")
    assert machine.installed() == ["g++", "fonts-inter"]
    assert len(machine.calls("sudo")) == len(machine.calls("apt-get"))


def test_root_does_not_use_sudo(machine: Machine) -> None:
    machine.set_user(0)
    machine.set_missing("cmake")
    assert machine.run("play").returncode == 0
    assert (machine.installed(), machine.calls("sudo")) == (["cmake"], [])


def test_without_sudo_the_command_for_root_is_given(machine: Machine) -> None:
    machine.remove("sudo")
    machine.set_missing("libhwy-dev")
    result = machine.run("play")
    assert result.returncode == 1
    assert "apt-get install --no-install-recommends libhwy-dev" in result.stderr
    assert machine.calls("apt-get") == machine.calls("cmake") == []


def test_any_one_chinese_font_will_do(machine: Machine) -> None:
    machine.set_missing("fonts-noto-cjk", "fonts-wqy-zenhei")
    machine.run("play")
    assert machine.installed() == []
    machine.set_missing("fonts-noto-cjk", "fonts-wqy-zenhei", "fonts-wqy-microhei")
    machine.run("play")
    assert machine.installed() == ["fonts-noto-cjk"]


def test_playing_needs_no_package_of_the_tests(machine: Machine) -> None:
    machine.set_missing("librapidcheck-dev")
    machine.run("play")
    assert machine.installed() == []
    machine.run("test")
    assert machine.installed() == ["librapidcheck-dev"]


@pytest.mark.parametrize("failing, status", [("update", 0), ("install", 1)])
def test_a_failed_update_is_survived_but_not_a_failed_install(machine: Machine, failing: str, status: int) -> None:
    machine.set_missing("cmake")
    machine.mock("apt-get", f"[[ $1 != {failing} ]]")
    assert machine.run("play").returncode == status
    assert bool(machine.calls("cmake")) == (status == 0)


@BOTH_SCRIPTS
@pytest.mark.parametrize("has_tools", [True, False])
def test_without_apt_the_packages_are_named(machine: Machine, script: str, has_tools: bool) -> None:
    machine.remove("apt-get")
    if not has_tools:
        machine.remove("ninja")
    result = machine.run(script)
    assert {"qt6-base-dev", "libhwy-dev", "fonts-noto-cjk"} <= set(result.stderr.split())
    assert (result.returncode == 0) == bool(machine.calls("cmake")) == has_tools


def test_the_game_gets_the_arguments_and_the_callers_folder(machine: Machine) -> None:
    assert machine.run("play", "my board.txt").stdout.splitlines() == [str(machine.folder), "my board.txt"]
    assert machine.calls("cmake")[-1] == "--build --preset release"


@BOTH_SCRIPTS
def test_nothing_old_runs_after_a_failed_build(machine: Machine, script: str) -> None:
    machine.mock("cmake", "[[ $1 != --build ]]")
    result = machine.run(script)
    assert (result.returncode, result.stdout, machine.calls("ctest")) == (1, "", [])


def test_the_preset_and_options_reach_ctest_and_its_status_comes_back(machine: Machine) -> None:
    machine.mock("ctest", "exit 8")
    assert machine.run("test", "asan", "-R", "solver").returncode == 8
    [call] = machine.calls("ctest")
    assert call.startswith("--preset asan ") and call.endswith(" -R solver")


def test_the_tsan_preset_builds_only_the_tests_that_it_runs(machine: Machine) -> None:
    machine.mock("ctest", r"printf '  Test  #3: game/search\n  Test #12: solver/threads\n\nTotal Tests: 2\n'")
    machine.run("test", "tsan")
    assert machine.calls("cmake")[-1] == "--build --preset tsan --target tst_search tst_threads"


def test_an_unknown_preset_is_refused_before_anything_is_installed(machine: Machine) -> None:
    machine.set_missing("cmake")
    result = machine.run("test", "asna")
    assert (result.returncode, machine.installed()) == (2, [])
    assert "asna" in result.stderr
