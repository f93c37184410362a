"""The docs' links lead somewhere, and the paths and modules that they name exist."""

import re
from pathlib import Path

import pytest

from hoyuk_desktop.games import BOXES

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FOLDERS = (
    "benchmarks|docs|hoyuk_desktop|i18n|mining|packaging|requirements|resources|rules|tests"
    "|training"
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_page_is_listed_for_players_or_contributors():
    indexes = ROOT / "README.md", ROOT / "CONTRIBUTING.md"
    assert set(PAGES) <= {*indexes, *(target for page in indexes for target, _ in links(page))}


@each_page
def test_named_paths_exist(page):
    """`GAME` and `ID` stand for each game, and any other word in capitals for anything."""
    for path in re.findall(rf"`((?:{FOLDERS})/[^` ]+)`", prose(page)):
        for game_id in BOXES:
            named = path.replace("GAME", game_id.replace("-", "_")).replace("ID", game_id)
            assert any(ROOT.glob(re.sub(r"[A-Z]{2,}[\w-]*", "*", named).rstrip("/"))), named


@each_page
def test_named_commands_exist(page):
    for module in re.findall(r"python -m ([\w.]+)", page.read_text("utf-8")):
        path = ROOT.joinpath(*module.split("."))
        assert path.with_suffix(".py").is_file() or (path / "__main__.py").is_file(), module


def test_the_chapters_of_each_game_s_rules_exist():
    guide = prose(ROOT / "CONTRIBUTING.md")
    rows = re.findall(r"^\| `(hoyuk_desktop/games/\w+/rules/)` \|(.*)", guide, re.MULTILINE)
    assert len(rows) == len(BOXES)
    for folder, chapters in rows:
        modules = {module.stem for module in (ROOT / folder).glob("*.py")}
        assert set(re.findall(r"`(\w+)`", chapters)) <= modules
