"""Draws the README's two pictures from the sample class. Run `make demo` first."""

import html
import os
import re
import shutil
import sys
from pathlib import Path

import pexpect
from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent
STYLES = {
    "1": "font-weight:bold",
    "2": "opacity:.65",
    "31": "color:#ff8a80",
    "32": "color:#7ee2a0",
    "33": "color:#f0c674",
    "36": "color:#79d4f2",
}


def as_html(screen: str) -> str:
    def styled(match: re.Match[str]) -> str:
        style = ";".join(STYLES[code] for code in re.findall(r"\d+", match[1]))
        return f'<span style="{style}">{match[2]}</span>'

    text = re.sub(r"((?:\x1b\[\d+m)+?)([^\x1b]+)\x1b\[0m", styled, html.escape(screen))
    look = "margin:0;padding:1em;background:#14181f;color:#e6edf3;font:13px 'DejaVu Sans Mono'"
    return f'<pre style="{look};width:max-content;columns:2 80ch;gap:4ch">{text}</pre>'


def main() -> None:
    command = "grader check lfill submissions/lfill/off-by-one"
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    screen = pexpect.run(f"{sys.executable} -m {command}", cwd=DOCS.parent, env=environment)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1050, "height": 900})
        page.set_content(as_html(f"$ {command}\n{screen.decode()}"))
        page.locator("pre").screenshot(path=DOCS / "terminal.png")
        page.goto((DOCS.parent / "results/lfill/index.html").as_uri())
        page.screenshot(path=DOCS / "report.png")


if __name__ == "__main__":
    main()
