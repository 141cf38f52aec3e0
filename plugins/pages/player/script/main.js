/** Starts the game, and redraws and saves it after every change. */

import { squareOf, words } from "./board.js";
import { clueLines, drawClues } from "./clues.js";
import { onto, startOfClue, turned } from "./cursor.js";
import { Game } from "./game.js";
import { Keyboard } from "./keyboard.js";
import { all, byId, say } from "./page.js";
import { drawSquares, placeField, showSquare, speak } from "./squares.js";
import { restore, save } from "./storage.js";
import { connectToolbar, drawToolbar } from "./toolbar.js";

function start() {
  const game = new Game();
  const keyboard = new Keyboard(game, act, update);
  let drawn = {};

  function draw() {
    const { outcome, cursor } = game;
    // The grid is often complete before the word's end, so the message stays during typing.
    const announce = outcome !== drawn.outcome || (drawn.announce && game.pending.length > 0);
    if (outcome && announce) game.message = say(outcome);
    document.body.classList.toggle("solved", outcome === "solved");
    drawSquares(game);
    drawClues(game, outcome === "solved");
    drawToolbar(game);
    speak(game, cursor.word !== drawn.word);
    placeField(cursor.square);
    save(game);
    drawn = { outcome, announce, word: cursor.word };
  }

  function update(change) {
    game.message = "";
    change();
    draw();
    showSquare(game.cursor.square);
  }

  function act(command) {
    keyboard.endComposition();
    update(() => {
      command();
      placeField(game.cursor.square);
      keyboard.focus();
      keyboard.emptyField();
    });
  }

  function choose(square) {
    const again = square === game.cursor.square && document.activeElement === keyboard.field;
    act(() => game.moveTo(again ? turned(game.cursor) : onto(game.cursor, square)));
  }

  function followViewport() {
    // Safari covers the page with its keyboard and moves the page, with the bar, out of sight.
    byId("bar").style.top = `${visualViewport.offsetTop}px`;
  }

  document.addEventListener("click", ({ target }) => {
    const square = squareOf.get(target.closest(".square"));
    const line = clueLines.indexOf(target.closest("button.clue"));
    if (square) choose(square);
    if (line >= 0) act(() => game.moveTo(startOfClue(line)));
  });
  // The field keeps the focus through a press, or a phone's keyboard would close and reopen.
  for (const element of all("table, .boxes, #bar button, #toolbar")) {
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }
  visualViewport.addEventListener("scroll", followViewport);
  visualViewport.addEventListener("resize", () => {
    followViewport();
    const isTyping = document.activeElement === keyboard.field && visualViewport.scale === 1;
    if (isTyping) showSquare(game.cursor.square);
  });
  new ResizeObserver(() => placeField(game.cursor.square)).observe(byId("grid"));
  connectToolbar(game, act);
  document.body.classList.add("playing");
  restore(game);
  draw();
}

if (words.length > 0) start();
