"""The pages, in real Chromium."""

import shutil

import pytest
from msgspec.structs import replace

from grader.report.pages import index_page
from support import ADD_PY, ADDER, Project, check, class_of, need

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.xdist_group("browser")

ATTACK = "</pre></td><img src=x onerror=alert(1)><script>alert(2)</script>"
HOSTILE_ID = "<img src=x onerror=alert(3)> #?%41&'\"x"
SUITE = (
    ADDER
    + """
      - name: sweep
        cases:
          - name: $x $y
            for: {x: 0..2, y: 0..1}
            dialogue: [send: $x, send: $y, expect: "Sum: ${x + y}"]
      - {name: mistaken, input: "1\\n1\\n", output: wrong for everyone}
"""
)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("pages"))
    project.write_suite(SUITE)
    times = ADD_PY.replace("+", "*")
    project.enrol(
        {"ann.py": ADD_PY, "bob.py": times, "cy.py": times, "twin.py": "", "twin/add.py": ""}
    )
    project.enrol({f"{HOSTILE_ID}.py": f"print({ATTACK!r})"})
    assert "Look at the case mistaken" in project.grade().stdout
    return project.out


@pytest.fixture(scope="module")
def browser():
    need("chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    page = browser.new_page(offline=True)
    trouble = []
    for event in ("dialog", "pageerror", "requestfailed", "console"):
        page.on(event, lambda what: trouble.append(what))
    yield page
    assert not trouble
    page.close()


def ids(page):
    return page.locator("#students tbody th").all_inner_texts()


def test_the_class_report(page, out):
    page.goto((out / "index.html").as_uri())
    text = page.inner_text("main")
    assert "twin (no score)" in text and "Nearly everyone fails 1 case" in text
    assert page.locator("#clusters ~ table td").first.inner_text() == "2"
    assert "bob, " in text and "`" not in text and not page.locator("img").count()


def test_the_table_sorts_and_searches_by_keyboard(page, out):
    page.goto((out / "index.html").as_uri())
    page.focus("#search")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert ids(page) == ["twin", HOSTILE_ID, "bob", "cy", "ann"]
    page.keyboard.press("Enter")
    assert ids(page)[0] == "ann"
    page.fill("#search", "BO")
    assert ids(page) == ["bob"]


def test_hostile_names_and_output_stay_text(page, out):
    page.goto((out / "index.html").as_uri())
    page.locator("#students a", has_text="onerror").click()
    assert HOSTILE_ID in page.inner_text(".lead") and ATTACK in page.inner_text("pre")
    assert not page.locator("img, script").count()


def test_feedback_stands_alone_and_gives_nothing_away(page, out, tmp_path):
    alone = shutil.copy(out / "feedback/bob.html", tmp_path)
    page.goto(f"file://{alone}")
    assert page.locator(".map td").all_inner_texts()[1:] == ["·", "X", "X", "X", "X", "X"]
    assert page.locator("mark").all_inner_texts()[:2] == ["5", "6"] and page.locator("kbd").count()
    html = page.content()
    assert "case 2" in html and "href" not in html and str(out.parent) not in html
    assert not any(secret in html for secret in ("forty", "secrets", "Sum: 4", ">ann", ">cy"))


def test_three_thousand_students_put_few_rows_in_the_page(page, project):
    suite = project.load(ADDER)
    one = check(suite, project.submit({"add.py": ""}))
    (project.root / "index.html").write_text(
        index_page(suite, *class_of(suite, [replace(one, id=f"s{n}") for n in range(3000)]))
    )
    page.goto((project.root / "index.html").as_uri())
    assert len(ids(page)) == 300
    page.fill("#search", "s2999")
    assert ids(page) == ["s2999"]
    page.fill("#search", "")
    page.click("#all")
    assert len(ids(page)) == 3000
