// The drawn grid's page. It draws what the server says, and turns keys into actions.

import type { FromView, ToView } from "../gridProtocol";
import { advice } from "./advice";
import { Board } from "./board";
import { element, textField } from "./dom";
import { press } from "./keys";
import { followMouse } from "./mouse";
import { Panel } from "./panel";
import { Squares } from "./squares";
import type { Cursor } from "./surface";
import { Tools } from "./tools";

declare function acquireVsCodeApi(): {
  postMessage(message: FromView): void;
  getState(): Cursor | undefined;
  setState(cursor: Cursor): void;
};

const vscode = acquireVsCodeApi();
const send = (message: FromView) => vscode.postMessage(message);
const restored = vscode.getState();
const board = new Board(restored ?? { cell: 0, across: true }, send);
const title = element("h1");
const squares = new Squares();
const backToGrid = () => squares.root.focus({ preventScroll: true });
const panel = new Panel(board, { send, redraw, backToGrid });
const tools = new Tools(
  board,
  () => {
    backToGrid();
    redraw();
  },
  askLetters,
);
const rebus = textField("Rebus: the letters for this cell", (text) => {
  if (text !== undefined) {
    board.write(board.targets, text);
  }
  backToGrid();
  redraw();
});
let textCursor: { line: number; character: number } | undefined;
let told = "";
/** Until the writer places the cursor, it keeps off the blocks, where there is no clue to write. */
let isPlaced = false;
for (const name of ["keydown", "mousedown"]) {
  squares.root.addEventListener(name, () => {
    isPlaced = true;
  });
}

function askLetters(): void {
  rebus.value = board.cells[board.cursor.cell]?.letters ?? "";
  rebus.hidden = false;
  rebus.select();
  rebus.focus();
}

function redraw(): void {
  // In a lattice, a cell may have a slot one way only.
  const [slot] = board.slots;
  board.cursor.across = slot ? slot.label.startsWith("A") : board.cursor.across;
  squares.draw(board, advice(board));
  tools.draw();
  panel.draw();
  const selection = { type: "select", cell: board.cursor.cell, slot: slot?.label ?? "" } as const;
  if (board.model && JSON.stringify(selection) !== told) {
    told = JSON.stringify(selection);
    vscode.setState(board.cursor);
    send(selection);
  }
}

squares.root.addEventListener("keydown", (event) => {
  // Some keyboards need Ctrl and Alt together to type a letter or a #.
  if (event.metaKey || event.ctrlKey !== event.altKey) {
    return;
  }
  if (event.key === "Enter") {
    panel.clue.focus();
  } else if (event.key === "Escape") {
    panel.focusWords();
  } else if (event.key === "+" || event.key === "Insert") {
    askLetters();
  } else if (event.key === "!" || event.key === "?") {
    send({ type: "command", command: event.key === "!" ? "etui.notThisWord" : "etui.alternatives" });
  } else if (tools.press(event.key) || press(board, event.key, event.shiftKey)) {
    redraw();
    squares.reveal(board.cursor.cell);
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
});

window.addEventListener("message", ({ data }: MessageEvent<ToView>) => {
  if (data.type === "model") {
    board.receive(data.model, data.done);
    title.textContent = data.model.title;
    const [first] = data.model.slots;
    if (first && !isPlaced && !board.isOpen(board.cursor.cell)) {
      board.enter(first);
    }
  } else if (data.type === "outlook") {
    board.outlook = data.outlook;
  } else if (data.type === "preview") {
    board.preview = data.letters;
  } else if (board.model || !restored) {
    textCursor = data;
  }
  if (board.model && textCursor) {
    const before = board.cursor.cell;
    board.follow(textCursor.line, textCursor.character);
    isPlaced ||= board.cursor.cell !== before;
    textCursor = undefined;
  }
  redraw();
});

window.addEventListener("focus", () => {
  send({ type: "focus" });
  if (document.activeElement === document.body) {
    backToGrid();
  }
});
rebus.addEventListener("blur", () => rebus.toggleAttribute("hidden", true));
Object.assign(rebus, { hidden: true, placeholder: "STAR, &, B/T for across and down, or O|A for either" });
document.body.append(
  element("main", {}, title, tools.root, element("div", { id: "frame" }, squares.root), rebus),
  panel.root,
);
followMouse(squares, board, redraw);
if (document.hasFocus()) {
  backToGrid();
}
send({ type: "ready" });
