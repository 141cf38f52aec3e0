import cwkit

QUIZ = "[questions]\nIt purrs = cat\nIt roars = tiger\n"
ROWS = ("cat=It purrs", "tiger=It roars")


def test_undo_and_redo_outlast_a_reload(serve, visit):
    user = visit(serve().address)
    rows = user.type_pets()
    places = user.places()
    user.click("Remove row 1")
    user.page.get_by_label("Kind of puzzle").select_option("search")
    user.page.reload()
    user.has_rows(*rows[1:])
    user.press("Control+z", "Control+z")
    user.has_rows(*rows)
    assert user.places() == places
    user.press("Control+y")
    user.has_rows(*rows[1:])


def test_two_tabs_show_and_keep_each_other_s_edits(serve, visit, save):
    server = serve(save("q.cwf", QUIZ))
    one, other = visit(server.address), visit(server.address)
    other.page.get_by_label("Clue 1", exact=True).fill("It miaows")
    one.page.bring_to_front()
    one.page.get_by_label("Clue 2", exact=True).fill("Striped")
    for user in (one, other):
        user.page.bring_to_front()
        user.has_rows("cat=It miaows", "tiger=Striped")


def test_edits_made_at_once_are_merged(serve, visit, chromium_only):
    def rows(text):
        return {"rows": [{"id": x[0], "clue": x[1:]} for x in text.split()]}

    script = "async (three) => (await import('./script/merging.js')).merge(...three)"
    page = visit(serve().address).page
    for base, ours, theirs, merged in [
        ("a1 b1", "a2 b1", "a1 b2 c1", "a2 b2 c1"),
        ("a1 b1", "b1 d1", "a1 b1 c1", "b1 d1 c1"),
        ("a1 b1", "b1", "a2 b1", "b1 a2"),
        ("a1 b1", "a2 b1", "a3 b1", "a2 b1"),
    ]:
        assert page.evaluate(script, [rows(x) for x in (base, ours, theirs)]) == rows(merged)


def test_work_outlasts_a_killed_server(serve, visit):
    server = serve()
    user = visit(server.address)
    rows = user.type_pets()
    places = user.places()
    user.until("Object.keys(localStorage).length", 0)
    server.kill()
    assert "Your work is kept" in user.see("dialog[open]").text_content()
    again = visit(serve().address, locale="en")
    again.has_rows(*rows)
    assert again.places() == places


def test_an_edit_that_never_reached_the_server_is_taken_up(serve, visit, save, chromium_only):
    server = serve(path := save("q.cwf", QUIZ))
    user = visit(server.address)
    user.places()
    user.page.route("**/do/store", lambda route: route.abort())
    user.page.get_by_label("Clue 1", exact=True).fill("It miaows")
    server.kill()
    user.see("dialog[open]")
    visit(serve(path).address).has_rows("cat=It miaows", ROWS[1])


def test_save_writes_the_opened_file_and_asks_if_it_has_changed(serve, visit, save):
    user = visit(serve(path := save("q.cwf", QUIZ)).address)
    user.places()
    user.page.get_by_label("Clue 1", exact=True).fill("It miaows")
    user.see(".file:has-text('changed')")
    user.press("Control+s")
    user.see(".file:has-text('saved')")
    assert cwkit.read(path).questions[0].clue == "It miaows"
    path.write_text(QUIZ)
    user.click("Save")
    assert "changed on disk" in user.see("dialog").text_content()
    user.click("Cancel")
    assert path.read_text() == QUIZ
    user.click("Save")
    user.click("Save as…", within="dialog")
    user.click("Save", within="dialog")
    assert "q.json" in user.see(".messages").text_content() and path.read_text() == QUIZ


def test_new_work_leaves_the_old_under_open(serve, visit, save):
    user = visit(serve(save("q.cwf", QUIZ)).address)
    user.click("New")
    user.has_rows()
    user.click("Open")
    user.page.click("dialog .choices button")
    user.has_rows(*ROWS)


def test_the_page_is_refused_without_its_token(serve, browser):
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{serve().port}/")
    assert "whole address" in page.text_content("body")
    page.close()
