import cwkit

PETS = "[questions]\nIt purrs = cat\nIt roars = tiger\nIt hops = rabbit\nIt bleats = goat\n"


def test_from_the_first_screen_to_a_downloaded_file(serve, visit, download):
    user = visit(serve().address)
    user.see(".page img")
    assert "An example" in user.page.text_content(".preview")
    rows = user.type_pets()
    user.has_rows(*rows)
    places = user.places()
    user.page.get_by_label("Clue 1", exact=True).fill("It miaows")
    user.page.get_by_label("Word bank").check()
    user.page.get_by_label("Title").fill("Pets")
    assert user.places() == places and len(places) == 4

    user.click("Download")
    user.see("dialog .good")
    user.page.get_by_label("Format").select_option("puz")
    assert "word bank" in user.see("dialog .notices").text_content()
    name, content = download(user.page, "dialog a[href]")
    puzzle = cwkit.read(cwkit.Source(name, content))
    assert name == "Pets.puz" and puzzle.title == "Pets"
    starts = (("".join(x.answer), *x.cells[0]) for x in puzzle.entries if x.clue != "-")
    assert sorted(f"{word}, row {r + 1}, column {c + 1}" for word, r, c in starts) == places


def test_rows_are_pasted_and_dropped_and_faults_stand_at_them(serve, visit, image):
    user = visit(serve().address)
    user.paste("Answer\tClue\ncat\tIt purrs\nc++\tA language\ntiger\tIt roars\n")
    user.has_rows("cat=It purrs", "c++=A language", "tiger=It roars")
    assert "cannot be an answer" in user.see(".row:nth-child(2) .fault").text_content()
    user.drop("main", "more.cwf", b"[questions]\nIt bleats ![](a/goat.png) = goat\n")
    assert "goat.png is missing" in user.see(".row:nth-child(4) .fault").text_content()
    user.drop("main", "goat.png", image(), "image/png")
    user.has_rows("cat=It purrs", "c++=A language", "tiger=It roars", "goat=It bleats")
    user.drop(".row .clue", "cat.png", image(), "image/png")
    user.until("document.querySelector('.row img')?.naturalWidth", 40)
    user.drop(".row .clue", "bad.png", b"not a picture", "image/png")
    user.see(".messages .fault")


def test_pasted_cells_go_in_as_they_are_and_replace_nothing(serve, visit, chromium_only):
    user = visit(serve().address)
    for text, rows in {
        "Hastings\t1066\r\nWaterloo\t1815\r\n": ["Hastings=1066", "Waterloo=1815"],
        "der Hund\t\ndas Pferd\thorse": ["der Hund=", "das Pferd=horse"],
        'tag\t"The <p> ""tag""\nhere"\nb\t"So" it is': ['tag=The <p> "tag"\nhere', 'b="So" it is'],
        "1\tA pet that purrs\tcat\n2\tOne that barks\tdog": [
            "cat=A pet that purrs",
            "dog=One that barks",
        ],
        "Clue\tAnswer\nPet\tcat": ["cat=Pet"],
        "New York\nWashington, D.C.\nBoston": ["New York=", "Washington, D.C.=", "Boston="],
        "1. cat - Pet, small\n2. dog - Pet": ["cat=Pet, small", "dog=Pet"],
        "cat, dog, ice cream": ["cat=", "dog=", "ice cream="],
    }.items():
        user.paste(text)
        user.has_rows(*rows)
        user.press("Control+z")
        user.see(".row:only-child .answer:focus")
    user.paste("cat\ndog")
    for label, text in {
        "Clue 1": "Purrs\nBarks",
        "Answer 1": "pig\ncow",
        "Clue 2": "A\nB\nC",
    }.items():
        user.page.get_by_label(label, exact=True).focus()
        user.paste(text)
    user.has_rows("cat=Purrs", "pig=", "cow=", "dog=Barks")


def test_a_slip_that_is_taken_back_moves_nothing(serve, visit):
    user = visit(serve().address)
    user.click("Try the example")
    before = user.places()
    user.page.get_by_label("Answer 1").press("End")
    user.type("+")
    assert len(user.places()) == 7
    user.press("Backspace")
    assert user.places() == before


def test_a_word_is_dragged_turned_and_pinned(serve, visit, save):
    """The list comes from a file, since a typed one's layout depends on the speed of typing."""
    user = visit(serve(save("q.cwf", PETS)).address)
    before = user.places()
    handle = user.page.locator(".handle[title=RABBIT]")
    angle = "document.querySelector('[title=RABBIT]').style.getPropertyValue('--angle')"
    first_angle = user.page.evaluate(angle)
    handle.focus()
    user.press("t")
    assert user.places() != before and user.page.evaluate(angle) != first_angle
    user.see(".handle[title=RABBIT][aria-pressed=true]")
    user.press("Control+z")
    user.see(".handle[title=RABBIT][aria-pressed=false]")
    assert user.places() == before

    handle.focus()
    letter = user.page.locator(".handles .letter").nth(3).bounding_box()
    x, y = letter["x"] + letter["width"] / 2, letter["y"] + letter["height"] / 2
    user.page.mouse.move(x, y)
    user.page.mouse.down()
    user.page.mouse.move(x + letter["width"], y + letter["height"], steps=3)
    user.page.mouse.up()
    user.see(".handle[aria-pressed=true]")
    assert user.places() != before


def test_users_text_stays_text(serve, visit, save):
    markup = "<img src=x onerror=alert(1)><b>"
    user = visit(serve(save("q.cwf", "[questions]\nIt purrs = cat\n")).address)
    for label in ("Title", "Clue 1", "Answer 2"):
        user.page.get_by_label(label, exact=True).fill(markup)
    assert markup in user.see(".row .fault").text_content()
    user.click("Open")
    assert markup in user.see("dialog .choices").text_content()
    assert user.page.locator("img[src=x]").count() == 0


def test_play_and_print_open_the_real_things(serve, visit, chromium_only):
    user = visit(serve().address)
    user.click("Try the example")
    with user.page.context.expect_page() as opened:
        user.click("Play")
    opened.value.wait_for_selector("body.playing")
    assert "It gives us wool" in opened.value.text_content("body")
    with user.page.context.expect_event("response", lambda x: "downloads/" in x.url) as printed:
        user.click("Print")
    assert printed.value.headers["content-type"] == "application/pdf"


def test_emphasis_moves_with_its_words(serve, visit, chromium_only):
    page = visit(serve().address).page
    script = """async (clue) => {
      const { withClue } = await import("./script/clues.js");
      return withClue({ clue: "🐈 is H2O", emphasis: [[6, 7, "subscript"]] }, clue).emphasis;
    }"""
    spans = {"A 🐈 is H2O": [8, 9], "🐈 is H2O!": [6, 7], "🐈 H2O": [3, 4], "🐈 is H2xO": [6, 7]}
    for clue, span in spans.items():
        assert page.evaluate(script, clue) == [[*span, "subscript"]]
    assert page.evaluate(script, "🐈 is HO") == []
