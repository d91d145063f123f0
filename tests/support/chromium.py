"""Find Chromium. Run as a module, install Playwright's own build if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
MISSING = "Chromium was not found. Install it, or set CHROMIUM to its path."


def launch_options(playwright):
    """What `playwright.chromium.launch` needs, or None if there is no Chromium."""
    names = [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    paths = [*map(shutil.which, filter(None, names)), playwright.chromium.executable_path]
    return next(({"executable_path": path} for path in paths if path and Path(path).exists()), None)


if __name__ == "__main__":
    with sync_playwright() as driver:
        found = launch_options(driver)
    if not found and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        print(MISSING, "The browser tests cannot run.", file=sys.stderr)
        sys.exit(bool(os.environ.get("CI")))


SMALL_TEXT = """() => [...document.querySelectorAll("body *")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter((each) => each.checkVisibility() && !each.closest(".visually-hidden"))
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 11)
    .map((each) => `under 11 px: ${each.outerHTML.slice(0, 120)}`)"""
