import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command

from hakam import environment
from hakam.context import report_link
from tests.support.processes import ROOT, hakam


def test_processes_that_start_together_agree_on_a_private_secret_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(environment.secret_key, [tmp_path] * 8))
    [file] = tmp_path.iterdir()
    assert len(key) >= 50
    assert file.stat().st_mode & 0o077 == 0


def test_the_deployment_check_is_clean_with_the_documented_https_setting(tmp_path):
    check = ("check", "--deploy", "--tag=security", "--fail-level=WARNING")
    assert hakam(*check, data_dir=tmp_path, check=False).returncode == 1
    assert "no issues" in hakam(*check, data_dir=tmp_path, HAKAM_URL="https://hakam.example/").stdout


@pytest.mark.parametrize(
    ("name", "value"),
    [("PORT", "http"), ("HAKAM_URL", "hakam.example"), ("HAKAM_RATE_LIMIT", "-1"), ("DATABASE_URL", "nonsense")],
)
def test_a_wrong_setting_is_named_without_a_traceback(tmp_path, name, value):
    done = hakam("serve", data_dir=tmp_path, check=False, **{name: value})
    assert done.returncode == 1
    assert name in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("", "/ar/report/?page=/ar/touti/"),
        ("rules@hakam.example", "mailto:rules@hakam.example?subject=/ar/touti/"),
        ("https://hakam.example/report?about={page}", "https://hakam.example/report?about=/ar/touti/"),
    ],
)
def test_a_mistake_is_reported_to_the_operators_address(rf, settings, address, link):
    settings.REPORT_ADDRESS = address
    assert report_link(rf.get("/ar/touti/")) == {"report_url": link}


def test_every_setting_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "site/hakam").rglob("*.py"))
    read = set(re.findall(r'(?:text|number|flag|origin|database)\("([A-Z_]{4,})"', source))
    documented = set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/settings.md").read_text()))
    assert "PORT" in read
    assert read <= documented


@pytest.mark.django_db
def test_no_migration_is_missing():
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
