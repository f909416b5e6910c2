// The mouse in the drawn grid: a click moves or turns, a drag selects, and the right button draws.

import type { Side } from "../gridProtocol";
import type { Board } from "./board";
import type { Squares } from "./squares";

/** Of a cell's width: how near its edge a right click makes a bar, and not a block. */
const EDGE = 0.22;

export function followMouse(squares: Squares, board: Board, redraw: () => void): void {
  let isDragging = false;
  const on = (
    name: "mousedown" | "mouseover" | "contextmenu",
    run: (cell: number, event: MouseEvent) => void,
  ) =>
    squares.root.addEventListener(name, (event) => {
      const cell = squares.cellOf(event);
      if (cell !== undefined) {
        run(cell, event);
        redraw();
      }
    });
  on("mousedown", (cell, { button, shiftKey, ctrlKey, metaKey }) => {
    isDragging = button === 0 && !ctrlKey && !metaKey;
    if (button !== 0) {
      return;
    }
    if (ctrlKey || metaKey) {
      board.pick(cell);
    } else if (shiftKey) {
      board.extendTo(cell);
    } else {
      board.cursor.across = board.cursor.across !== (cell === board.cursor.cell);
      board.moveTo(cell);
    }
  });
  on("mouseover", (cell, { buttons }) => {
    isDragging &&= buttons === 1;
    if (isDragging) {
      board.extendTo(cell);
    }
  });
  on("contextmenu", (cell, event) => {
    event.preventDefault();
    const side = board.isOpen(cell) ? nearSide(event) : undefined;
    board.act({ kind: side ? `bar-${side}` : "block", cells: [cell] });
  });
}

function nearSide({ target, clientX, clientY }: MouseEvent): Side | undefined {
  const box = ((target as HTMLElement).closest(".cell") as HTMLElement).getBoundingClientRect();
  const distances: [Side, number][] = [
    ["left", clientX - box.left],
    ["right", box.right - clientX],
    ["top", clientY - box.top],
    ["bottom", box.bottom - clientY],
  ];
  return distances
    .filter(([, far]) => far < EDGE * box.width)
    .sort((one, other) => one[1] - other[1])[0]?.[0];
}
