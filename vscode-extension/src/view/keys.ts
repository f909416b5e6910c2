// The keys of every crossword program.

import type { Board } from "./board";

export const KEY_HELP = [
  ["letter", "write it, and move on"],
  ["arrows", "move"],
  ["Space", "turn"],
  ["Tab, Shift+Tab", "next or previous slot"],
  ["Backspace, Delete", "clear"],
  [".", "block, with its partner"],
  ["*", "circle"],
  ["=", "shade"],
  ["+ or Insert", "rebus"],
  ["!", "not this word"],
  ["?", "alternatives for this corner"],
  ["Enter", "edit the clue"],
  ["Escape", "go to the words"],
] as const;

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};
const MARKS = { ".": "block", "#": "block", "*": "circle", "=": "shaded" } as const;

/** False for a key that means nothing here. */
export function press(board: Board, key: string, shift: boolean): boolean {
  const { cursor } = board;
  const along = (by: number) => (cursor.across ? board.neighbour(0, by) : board.neighbour(by, 0));
  const moveIfOpen = (cell: number | undefined) => {
    cursor.cell = board.isOpen(cell) ? cell : cursor.cell;
  };
  const write = (text: string) => board.act({ kind: "letters", cell: cursor.cell, text });
  const step = STEPS[key];
  if (step) {
    cursor.cell = board.neighbour(...step) ?? cursor.cell;
  } else if (/^[\p{L}\p{Nd}]$/u.test(key)) {
    write(key);
    moveIfOpen(along(1));
  } else if (key in MARKS) {
    board.act({ kind: MARKS[key as keyof typeof MARKS], cell: cursor.cell });
  } else if (key === "Backspace" || key === "Delete") {
    if (key === "Backspace" && !board.cells[cursor.cell]?.letters) {
      moveIfOpen(along(-1));
    }
    write("");
  } else if (key === " ") {
    cursor.across = !cursor.across;
  } else if (key === "Home" || key === "End") {
    cursor.cell = board.slots[0]?.cells.at(key === "Home" ? 0 : -1) ?? cursor.cell;
  } else if (key === "Tab") {
    const slots = board.model?.slots ?? [];
    const here = board.slots[0];
    const next = slots.at(((here ? slots.indexOf(here) : -1) + (shift ? -1 : 1)) % slots.length);
    if (!next) {
      return false;
    }
    board.enter(next);
  } else {
    return false;
  }
  return true;
}
