import cwkit


def test_from_a_theme_to_a_downloaded_file(serve, visit, download):
    user = visit(serve().address)
    user.click("From a grid")
    user.page.get_by_label("Theme answers").fill("Rainbow")
    user.page.get_by_label("Size").fill("7")
    user.click("Design a grid")
    user.see(".verdict.full")
    assert user.page.locator(".cell.locked").count() == 7
    user.click("Clues")
    user.page.locator(".clues textarea").first.focus()
    count = user.page.locator(".clues textarea").count()
    for number in range(count):
        user.type(f"#{number}")
        user.press("Enter")
    user.until("document.querySelector('.badge')", None)

    user.click("Download")
    user.page.get_by_label("Format").select_option("ipuz")
    puzzle = cwkit.read(cwkit.Source(*download(user.page, "dialog a[download$=ipuz]")))
    assert "".join(map("".join, puzzle.rows)) == user.cells()
    assert [entry.clue for entry in puzzle.entries] == [f"#{n}" for n in range(count)]


def test_a_grid_is_made_with_the_keyboard(serve, visit):
    user = visit(serve().address)
    user.start_small_grid()
    user.type(".ß")
    user.has_cells("#SS ... ..#")
    user.press("Backspace", "Backspace", "ArrowLeft")
    user.type(".qx")
    user.see(".verdict.unfillable")
    user.see(".cell.dead")
    user.press("Backspace", "Backspace", "ArrowDown")
    user.type("ore*|")
    user.has_cells("... ORE ...")
    user.see(".cell.circled:nth-child(6)")
    user.press("ArrowUp")
    user.see(".cell.tight")
    user.see(".candidates .proved")
    user.press("Alt+Enter", "ArrowDown", "Enter")
    user.has_cells("BAT ORE ...")
    user.press("Control+Enter")
    user.has_cells("BAT ORE WED")
    user.press("Insert")
    user.see("dialog input")
    user.type("th")
    user.press("Enter")
    user.has_cells("BATH ORE WED")


def test_blocks_bars_and_a_selection_with_the_pointer(serve, visit):
    user = visit(serve().address)
    user.start_small_grid()
    user.click("Bars")
    user.cell(0).click(position={"x": 30, "y": user.cell(0).bounding_box()["height"] - 5})
    user.see(".bar-below:nth-child(1) ~ .bar-below:nth-child(6)")
    user.click("Undo")
    user.click("Blocks")
    user.cell(2).drag_to(user.cell(1))
    user.has_cells(".## ... ##.")
    user.click("Undo")
    user.click("Undo")
    user.click("Letters")
    user.cell(3).drag_to(user.cell(5))
    user.click("Fill selection")
    user.see(".cell b")
    assert user.cells() in ("...ORE...", "...ARE...")


def test_a_ban_replaces_the_word_and_one_undo_takes_both_back(serve, visit):
    server = serve()
    user, personal = visit(server.address), server.folder / "personal.dict"
    user.start_small_grid()
    user.type("cat")
    user.has_cells("CAT ... ...")
    user.click("Fill")
    user.has_cells("CAT ORE WED")
    user.click("Ban")
    user.has_cells("BAT ORE WED")
    assert personal.read_text() == "CAT;0\n"
    user.click("Undo")
    user.has_cells("CAT ORE WED")
    assert personal.read_text() == ""
    user.click("Redo")
    user.has_cells("BAT ORE WED")
    assert personal.read_text() == "CAT;0\n"
    user.click("Theme")
    user.click("Clear")
    user.has_cells("BAT ... ...")


def test_long_work_shows_progress_and_can_be_stopped(serve, visit):
    user = visit(serve().address)
    user.click("From a grid")
    user.page.get_by_label("Size").fill("23")
    user.click("Design a grid")
    user.see(".task progress[value]")
    user.click("Stop")
    user.page.wait_for_selector(".task", state="detached")
    user.click("Start empty")
    user.has_cells("." * 23 * 23)
