// The drawn grid's page. It draws what the server says, and turns keys into actions.

import type { FromView, ToView } from "../gridProtocol";
import { Board, type Cursor } from "./board";
import { element, textField } from "./dom";
import { press } from "./keys";
import { Panel } from "./panel";
import { Squares } from "./squares";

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
const squares = new Squares((cell) => {
  board.cursor = { cell, across: board.cursor.across !== (cell === board.cursor.cell) };
  redraw();
});
const backToGrid = () => squares.root.focus();
const panel = new Panel(board, { send, redraw, backToGrid });
const rebus = textField("Rebus: the letters for this cell", (text) => {
  if (text !== undefined) {
    board.act({ kind: "letters", cell: board.cursor.cell, text });
  }
  backToGrid();
  redraw();
});
let textCursor: { line: number; character: number } | undefined;
let told = "";

function redraw(): void {
  // In a lattice, a cell may have a slot one way only.
  const [slot] = board.slots;
  board.cursor.across = slot ? slot.label.startsWith("A") : board.cursor.across;
  squares.draw(board);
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
    rebus.value = board.cells[board.cursor.cell]?.letters ?? "";
    rebus.hidden = false;
    rebus.select();
    rebus.focus();
  } else if (event.key === "!" || event.key === "?") {
    send({ type: "command", command: event.key === "!" ? "etui.notThisWord" : "etui.alternatives" });
  } else if (press(board, event.key, event.shiftKey)) {
    redraw();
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
  } else if (data.type === "outlook") {
    board.outlook = data.outlook;
  } else if (data.type === "preview") {
    board.preview = data.letters;
  } else if (board.model || !restored) {
    textCursor = data;
  }
  if (board.model && textCursor) {
    board.follow(textCursor.line, textCursor.character);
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
Object.assign(rebus, { hidden: true, placeholder: "Letters for this cell, then Enter" });
document.body.append(element("main", {}, title, squares.root, rebus), panel.root);
if (document.hasFocus()) {
  backToGrid();
}
send({ type: "ready" });
