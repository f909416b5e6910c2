// The playable page. It draws and takes keys as the drawn grid does.

import { element, textField } from "../view/dom";
import { press } from "../view/keys";
import { Squares } from "../view/squares";
import { Clues } from "./clues";
import { button, clock, menus, timeOf } from "./controls";
import { unveiled } from "./puzzle";
import { type Progress, Solving } from "./solving";
import { touchField } from "./touchKeys";

const HELP =
  "Arrows move, Space turns, and Tab or Enter goes to the next clue. Insert or + writes several letters in a cell. Escape leaves the grid.";

const { puzzle: veiled = "", name = "" } = document.currentScript?.dataset ?? {};
const puzzle = unveiled(veiled, name);
const solving = new Solving(puzzle, stored<Progress>(name));
const squares = new Squares();
const status = element("p", { id: "status", role: "status" });
const touchKeys = touchField((key) => onKey(key, false));
const clues = new Clues(solving, (slot) => {
  solving.enter(slot);
  backToGrid();
});
const rebus = textField("Several letters, or a symbol, for this cell", (text) => {
  if (text !== undefined) {
    solving.write([solving.cursor.cell], text);
  }
  backToGrid();
});
// No keyboard has these.
const symbols = [
  ...new Set(puzzle.cells.flatMap(({ letters }) => letters.match(/[^\p{L}\p{M}\p{N} -~]/gu) ?? [])),
];
const rebusRow = element(
  "div",
  { id: "rebus", hidden: "" },
  rebus,
  ...symbols.map((symbol) =>
    button(symbol, () => {
      solving.write([solving.cursor.cell], symbol);
      backToGrid();
    }),
  ),
);
let isTouch = false;
rebus.placeholder = "Letters for this cell, then Enter";

/** A page that is embedded, or private, may have no storage. */
function stored<Value>(key: string, value?: Value): Value | undefined {
  try {
    if (value !== undefined) {
      localStorage.setItem(`etui ${key}`, JSON.stringify(value));
    }
    return value ?? JSON.parse(localStorage.getItem(`etui ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function redraw(remark = ""): void {
  const [slot] = solving.slots;
  const { isSolved } = solving;
  const linked = new Set(solving.answerCells);
  const mentioned = new Set(solving.cellsOf(slot?.mentions ?? []));
  solving.cursor.across = slot ? slot.label.startsWith("A") : solving.cursor.across;
  squares.draw(solving, (at) => {
    const state = solving.wrong.has(at) ? "wrong" : solving.revealed.has(at) && "revealed";
    return {
      classes: [linked.has(at) ? "linked" : mentioned.has(at) && "mentioned", state],
      remarks: [state],
      text: isSolved ? puzzle.cells[at]?.letters : "",
    };
  });
  clues.draw(isSolved);
  const almost = solving.isFull && solving.hasAnswers ? "The grid is full, but something is not right." : "";
  const solved = `Solved in ${timeOf(solving.seconds)}. ${puzzle.fields.Explanation ?? ""}`;
  const text = isSolved ? solved.trim() : remark || almost;
  if (status.textContent !== text) {
    status.textContent = text;
  }
  document.body.classList.toggle("solved", isSolved);
  // A phone scrolls to the field that has the keys, so that must be where the cursor is.
  touchKeys.style.top = `${(100 * solving.cursor.cell) / solving.cells.length}%`;
  stored(name, solving.progress);
}

function backToGrid(remark = ""): void {
  rebusRow.hidden = true;
  redraw(remark);
  (isTouch ? touchKeys : squares.root).focus({ preventScroll: true });
  squares.reveal(solving.cursor.cell);
}

function askLetters(): void {
  rebusRow.hidden = false;
  rebus.value = solving.cells[solving.cursor.cell]?.letters ?? "";
  rebus.focus();
  rebus.select();
}

/** False for a key that means nothing here. */
function onKey(key: string, shift: boolean): boolean {
  const from = solving.cursor.cell;
  const [slot] = solving.slots;
  if (key === "Insert" || key === "+") {
    askLetters();
    return true;
  }
  if (key === "Escape") {
    document.querySelector("summary")?.focus();
    return true;
  }
  if (!press(solving, key === "Enter" ? "Tab" : key, shift && /Tab|Enter/.test(key))) {
    return false;
  }
  if (key.startsWith("Arrow")) {
    passBlocks(key, from);
  } else if (/^[^ ]$/u.test(key) && slot && solving.cursor.cell === from) {
    // The end of one part of a linked answer leads on to the next.
    const next = puzzle.slots.find(({ label }) => label === slot.parts[slot.parts.indexOf(slot.label) + 1]);
    solving.cursor = next
      ? { cell: next.cells[0] ?? from, across: next.label.startsWith("A") }
      : solving.cursor;
  }
  redraw();
  squares.reveal(solving.cursor.cell);
  return true;
}

function passBlocks(arrow: string, from: number): void {
  for (let last = from; !solving.isOpen(solving.cursor.cell) && solving.cursor.cell !== last; ) {
    last = solving.cursor.cell;
    press(solving, arrow, false);
  }
  solving.moveTo(solving.isOpen(solving.cursor.cell) ? solving.cursor.cell : from);
}

for (const target of [squares.root, touchKeys] as HTMLElement[]) {
  target.addEventListener("keydown", (event) => {
    // Some keyboards need Ctrl and Alt together to type a letter.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (!isShortcut && !event.isComposing && onKey(event.key, event.shiftKey)) {
      event.preventDefault();
    }
  });
}
document.addEventListener("pointerdown", ({ pointerType }) => {
  isTouch = pointerType === "touch";
});
// Or the grid would take the focus from the field, and the keyboard would close at each tap.
squares.root.addEventListener("mousedown", (event) => event.preventDefault());
squares.root.addEventListener("click", (event) => {
  const cell = squares.cellOf(event);
  const hasKeys = document.activeElement === (isTouch ? touchKeys : squares.root);
  if (solving.isOpen(cell)) {
    // A phone's keyboard may have no plain Enter.
    if (!rebusRow.hidden) {
      solving.write([solving.cursor.cell], rebus.value);
    }
    solving.cursor.across = solving.cursor.across !== (hasKeys && cell === solving.cursor.cell);
    solving.moveTo(cell);
    backToGrid();
  }
});

const { Title = "", Author, Editor, Date: date, Intro, Notes, Copyright = "" } = puzzle.fields;
const step = (sign: string, label: string, back: boolean) =>
  button(sign, () => onKey("Tab", back) && backToGrid(), label);
const dark = button("◐", () => stored("dark", document.body.classList.toggle("dark")), "Switch dark mode");
document.body.classList.toggle(
  "dark",
  stored<boolean>("dark") ?? matchMedia("(prefers-color-scheme: dark)").matches,
);
squares.root.setAttribute("aria-describedby", "current help");
document.body.append(
  element(
    "header",
    {},
    element("h1", {}, Title || "Crossword"),
    element("p", {}, [Author, Editor && `Edited by ${Editor}`, date].filter(Boolean).join(" · ")),
    element("p", { id: "notes" }, [Intro, Notes].filter(Boolean).join("\n")),
  ),
  element(
    "nav",
    { "aria-label": "Tools" },
    ...menus(solving, backToGrid),
    button("Rebus", askLetters),
    dark,
    clock(solving, () => stored(name, solving.progress)),
  ),
  status,
  element(
    "main",
    {},
    element(
      "div",
      { id: "board" },
      element(
        "div",
        { id: "bar" },
        step("‹", "Previous clue", true),
        clues.current,
        step("›", "Next clue", false),
      ),
      rebusRow,
      element("div", { id: "frame" }, squares.root, touchKeys),
    ),
    clues.lists,
  ),
  element("footer", {}, element("p", { id: "help" }, HELP), element("p", {}, Copyright)),
);
redraw();
// A page that is embedded takes the keys only once it is given the focus.
const takeKeys = () =>
  document.activeElement === document.body && squares.root.focus({ preventScroll: true });
window.addEventListener("focus", () => setTimeout(takeKeys));
if (window === window.top || document.hasFocus()) {
  takeKeys();
}
