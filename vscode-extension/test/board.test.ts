import assert from "node:assert/strict";
import { test } from "node:test";
import type { FromView, Model } from "../src/gridProtocol";
import { Board } from "../src/view/board";
import { press } from "../src/view/keys";

/** Three by two, with a block at the top right. */
function model(letters = "......"): Model {
  const slots = { A1: [0, 1], A3: [3, 4, 5], D1: [0, 3], D2: [1, 4] };
  return {
    version: 1,
    title: "",
    editable: true,
    filling: false,
    canFillAgain: false,
    colours: {},
    sizes: [],
    width: 3,
    cells: [...letters].map((letter, at) => ({
      shape: at === 2 ? "block" : "open",
      letters: letter.replace(".", ""),
      number: null,
      partner: 5 - at,
      line: 1 + Math.floor(at / 3),
      character: at % 3,
    })),
    slots: Object.entries(slots).map(([label, cells]) => ({ label, name: label, cells, clue: "", formerClue: "", line: null })),
    problems: [],
    stats: "",
    lengths: {},
  };
}

function typed(keys: string[], start = model()): { board: Board; sent: FromView[] } {
  const sent: FromView[] = [];
  const board = new Board({ cell: 0, across: true }, (message) => sent.push(message));
  board.receive(start, 0);
  for (const key of keys) {
    press(board, key, false);
  }
  return { board, sent };
}

const shown = (board: Board) => board.cells.map(({ letters }) => letters || ".").join("");

test("letters show at once, and the cursor stops at a block", () => {
  const { board, sent } = typed(["a", "b", "c"]);
  assert.equal(shown(board), "AC....");
  assert.equal(sent.length, 3);
});

test("a model that lacks later keys does not take them off the screen", () => {
  const { board } = typed(["a", "b"]);
  board.receive(model("A....."), 1);
  assert.equal(shown(board), "AB....");
  board.receive(model("A....."), 2);
  assert.equal(shown(board), "A.....");
});

test("Backspace on an empty cell goes back, and Space turns", () => {
  assert.equal(shown(typed([" ", "a", "Backspace", "x", "y"]).board), "X..Y..");
});

test("Tab goes to the first empty cell of the next slot, and round", () => {
  assert.deepEqual(typed(["Tab"], model("...Q..")).board.cursor, { cell: 4, across: true });
  assert.deepEqual(typed(["Tab", "Tab", "Tab", "Tab"]).board.cursor, { cell: 0, across: true });
});

test("a block brings its partner", () => {
  const { board } = typed([]);
  board.act({ kind: "block", cells: board.targets });
  const shapes = board.cells.map(({ shape }) => shape[0]);
  assert.equal(shapes.join(""), "boboob");
});

test("a grid that needs mending takes no keys", () => {
  assert.deepEqual(typed(["a"], { ...model(), editable: false }).sent, []);
});

test("the cursor follows the text's", () => {
  const { board } = typed([]);
  board.follow(2, 9);
  assert.equal(board.cursor.cell, 5);
});

test("the cursor stops at a bar", () => {
  const barred = model();
  Object.assign(barred.cells[0] ?? {}, { marks: ["bar-right"] });
  assert.equal(shown(typed(["a", "b"], barred).board), "B.....");
});

test("Shift and the arrows select a rectangle, which Delete clears", () => {
  const { board } = typed([], model("AB.CDE"));
  for (const key of ["ArrowRight", "ArrowDown"]) {
    press(board, key, true);
  }
  board.pick(0);
  press(board, "Delete", false);
  assert.equal(shown(board), "A....E");
});
