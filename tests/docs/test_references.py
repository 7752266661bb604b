"""Every relative link, anchor and file path in the docs leads somewhere."""

import re

import pytest

from tools.files import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
FOLDERS = {path.name for path in ROOT.iterdir() if path.is_dir()} - {"vendor"}
PLACEHOLDER = re.compile(r"\b(NAME|CODE|COLOUR)\b")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Return the file and the anchor of each relative link and picture."""
    found = re.findall(r'(?:\]\(|<img src=")([^)"]+)', prose(page))
    parts = [link.partition("#") for link in found if "://" not in link]
    return [((page.parent / name).resolve() if name else page, at) for name, _hash, at in parts]


def anchors(page):
    """Return the anchors that GitHub gives the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@each_page
def test_file_paths_exist(page):
    """A path starts at the top of the project. What the build makes in vendor/ is passed over."""
    paths = [
        code
        for code in re.findall(r"`([^`\s]+/[^`\s]*)`", prose(page))
        if code.partition("/")[0] in FOLDERS or code.endswith(".py")
    ]
    missing = [path for path in paths if not any(ROOT.glob(PLACEHOLDER.sub("*", path)))]
    assert missing == []


@pytest.mark.parametrize("manual", ["families", "developers"])
def test_a_manuals_index_lists_all_its_pages(manual):
    index = ROOT / "docs" / manual / "README.md"
    listed = {file for file, _anchor in links(index)}
    assert set(index.parent.glob("*.md")) - listed == {index}


def test_the_families_manual_has_no_code():
    pages = ROOT.glob("docs/families/*.md")
    assert [page.name for page in pages if "`" in page.read_text("utf-8")] == []


def test_the_pages_that_the_code_names_exist():
    sources = [path for top in ("py", "tools", "tests") for path in ROOT.glob(f"{top}/**/*.py")]
    text = "\n".join(path.read_text("utf-8") for path in sources)
    named = set(re.findall(r"docs/[\w/-]+\.md", text))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
