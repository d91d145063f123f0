import subprocess
import sys

from tests.support.processes import ROOT, environment


def test_a_game_of_rule_pages_alone_and_an_unwritten_language_make_a_working_site(tmp_path):
    command = [sys.executable, "-m", "pytest", "-q", "--ds=tests.support.highcard.settings"]
    done = subprocess.run(
        [*command, "tests/support/highcard/site_tests.py"],
        cwd=ROOT,
        env=environment(tmp_path),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout
