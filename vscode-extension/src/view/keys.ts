// The keys of every crossword program, for the drawn grid and the playable page alike.

import type { Surface } from "./surface";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** False for a key that means nothing here. With `extend`, arrows select, and Tab goes back. */
export function press(board: Surface, key: string, extend: boolean): boolean {
  const { cursor } = board;
  const write = (text: string, cells = [cursor.cell]) => board.write(cells, text);
  const step = STEPS[key];
  if (step) {
    board[extend ? "extendTo" : "moveTo"](board.neighbour(...step) ?? cursor.cell);
  } else if (/^[\p{L}\p{Nd}\p{So}\p{Sc}&@%]$/u.test(key)) {
    write(key);
    board.moveTo(board.along(1) ?? cursor.cell);
  } else if (key === "Backspace" || key === "Delete") {
    if (key === "Backspace" && board.selected.size === 0 && !board.cells[cursor.cell]?.letters) {
      board.moveTo(board.along(-1) ?? cursor.cell);
    }
    write("", board.targets);
  } else if (key === " ") {
    cursor.across = !cursor.across;
  } else if (key === "Home" || key === "End") {
    board[extend ? "extendTo" : "moveTo"](board.slots[0]?.cells.at(key === "Home" ? 0 : -1) ?? cursor.cell);
  } else if (key === "Tab") {
    const slots = board.model?.slots ?? [];
    const here = board.slots[0];
    const next = slots.at(((here ? slots.indexOf(here) : -1) + (extend ? -1 : 1)) % slots.length);
    if (!next) {
      return false;
    }
    board.enter(next);
  } else {
    return false;
  }
  return true;
}
