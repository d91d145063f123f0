"""Behind a proxy that has pages of its own, with the browser's cache, and in a browser without `:has()`."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_score import choose, start
from tests.support.processes import ROOT


@pytest.mark.parametrize("status", [200, 403])
def test_a_proxys_page_replaces_neither_the_sheet_nor_what_was_typed(page, browser_errors, status):
    start(page, "touti")
    choose(page, "EW", 90)
    page.locator("button[value=counted]").tap()
    page.fill("[name=points]", "85")
    page.route("**/score/**", lambda route: route.fulfill(status=status, content_type="text/html", body="<h1>Proxy"))
    page.locator("#round button[name=draft]:visible").first.tap()
    expect(page.locator("#toast")).not_to_be_empty()
    expect(page.locator("[name=points]")).to_have_value("85")
    expect(page.get_by_text("Proxy")).to_have_count(0)
    page.unroute_all()
    browser_errors[:] = [error for error in browser_errors if f"Error Code {status}" not in error]


def test_a_proxys_400_leaves_no_old_answer_under_a_new_question(page):
    page.goto("/en/search/?q=ghna")
    page.route("**/search/?q=*", lambda route: route.fulfill(status=400, body="Bad request"))
    page.get_by_role("searchbox").fill("trump")
    expect(page.locator("#search-page")).to_be_empty()


def test_the_search_page_is_not_given_the_pop_ups_cached_answer(page):
    for address in ("/en/", "/en/search/"):
        page.goto(address)
        for query in ("ghna", ""):
            with page.expect_response(f"**/search/?q={query}"):
                page.get_by_role("searchbox").fill(query)
    expect(page.locator("#search-page .search-answer")).to_have_count(0)
    expect(page.locator("#search-page a").first).to_be_visible()


def without_has(css):
    """A browser treats a selector that nobody knows exactly as an older one treats `:has()`."""
    return css.replace(":has(", ":unknown(")


def test_without_has_a_choice_shows_and_no_empty_box_covers_the_page(page):
    page.route("**/*.css", lambda route: route.fulfill(response=(sent := route.fetch()), body=without_has(sent.text())))
    start(page, "touti")
    expect(page.locator("#search-popup")).to_be_hidden()
    choose(page, "EW", 90)
    for chosen in ("[name=team][value=EW]", "[name=bid][value='90']"):
        expect(page.locator(chosen)).to_be_checked()
        expect(page.locator(chosen)).to_have_css("opacity", "1")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.goto("/ar/dunya/referee/")
    name, picture = (page.locator(f".keys [data-card=deny] > {part}").bounding_box() for part in ("span", "svg"))
    assert picture["x"] + picture["width"] <= name["x"] + 1


# A browser drops a whole list of selectors for one that it does not know, unless that one is inside `:is()`.
LOST_WITH_A_NEIGHBOUR = r"""(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const lists = (rule) => [rule.selectorText ?? [], ...[...rule.cssRules ?? []].map(lists)].flat();
  const parse = (list) => {
    const old = new CSSStyleSheet();
    old.replaceSync(`${list.replaceAll(":has(", ":unknown(")} {}`);
    return old.cssRules.length > 0;
  };
  const selectorsOf = (list) => list.split(", ").reduce((found, piece) => {
    const last = found.at(-1) ?? "";
    const isOpen = last.split("(").length > last.split(")").length;
    return isOpen ? [...found.slice(0, -1), `${last}, ${piece}`] : [...found, piece];
  }, []);
  return lists(sheet).filter((list) => !parse(list) && selectorsOf(list).some(parse));
}"""


def test_without_has_no_style_is_lost_that_does_not_need_it(page):
    assert page.evaluate(LOST_WITH_A_NEIGHBOUR, "@media print { a, b:has(i, u) {} }") == ["a, b:has(i, u)"]
    css = "".join(sheet.read_text() for sheet in (ROOT / "static").rglob("*.css"))
    assert page.evaluate(LOST_WITH_A_NEIGHBOUR, css) == []
