import pytest

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def test_axe_finds_nothing_in_the_list_or_the_dialogs(serve, visit, violations, image):
    user = visit(serve().address)
    user.see(".page img")
    assert violations(user) == []
    user.type_pets()
    user.type("a+b")
    user.drop(".row .clue", "cat.png", image(), "image/png")
    user.page.click("summary")
    user.see(".row img")
    user.places()
    user.page.focus(".handle")
    assert violations(user) == []
    for name in ("Open", "Save", "Download", "Help and language"):
        user.click(name)
        user.see("dialog[open]" + " a[href]" * (name == "Download"))
        assert violations(user, dark=False) == []
        user.press("Escape")


def test_axe_finds_nothing_around_the_grid(serve, visit, violations):
    user = visit(serve().address)
    user.click("From a grid")
    user.see(".card")
    assert violations(user) == []
    user.start_small_grid()
    user.type("ca")
    user.see(".candidates[aria-busy=false] .proved")
    user.see(".badge")
    assert violations(user) == []
    shown = {"Clues": ".clues", "Check": ".findings li", "Lists": ".list-choices", "Sheet": ".page"}
    for tab, selector in shown.items():
        user.page.locator(".side .segments").get_by_role("button", name=tab).click()
        user.see(selector)
        assert violations(user) == []


@pytest.mark.parametrize(("locale", "way"), [("de-AT", "ltr"), ("ar", "rtl")])
def test_a_tablet_gets_the_browser_s_language_and_needs_no_sideways_scrolling(
    serve, visit, chromium_only, locale, way
):
    user = visit(serve().address, (820, 1180), locale=locale, has_touch=True)
    user.page.locator(".welcome button").last.tap()
    assert len(user.places()) == 8
    assert user.page.evaluate("[document.dir, document.documentElement.lang]") == [way, locale[:2]]
    assert user.page.evaluate(OVERFLOW) == 0
    user.page.locator(".bar .segments button").last.tap()
    user.page.locator(".card .actions button").nth(1).tap()
    user.cell(16).tap()
    user.see("#typing:focus")
    user.page.keyboard.insert_text("é")
    user.has_cells("." * 16 + "É" + "." * 208)
    assert user.page.evaluate(OVERFLOW) == 0
