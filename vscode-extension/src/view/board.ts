// What the view knows: the server's last model, the keys that it has yet to confirm, and the cursor.

import type { Action, Cell, FromView, Model, Outlook, Slot } from "../gridProtocol";

export interface Cursor {
  cell: number;
  across: boolean;
}

export class Board {
  model: Model | undefined;
  outlook: Outlook | undefined;
  /** The model's cells with the unconfirmed actions laid over them. */
  cells: Cell[] = [];
  preview: Record<number, string> = {};
  private unconfirmed: { action: Action; serial: number }[] = [];
  private serial = 0;

  constructor(
    public cursor: Cursor,
    private readonly send: (message: FromView) => void,
  ) {}

  get width(): number {
    return this.model?.width ?? 0;
  }

  /** The slot along the cursor, then the one across it. */
  get slots(): Slot[] {
    const through = this.model?.slots.filter(({ cells }) => cells.includes(this.cursor.cell)) ?? [];
    return this.cursor.across ? through : through.reverse();
  }

  /** An outlook for older text would show letters that no longer hold. */
  get currentOutlook(): Outlook | undefined {
    return this.outlook?.version === this.model?.version && !this.unconfirmed.length
      ? this.outlook
      : undefined;
  }

  receive(model: Model, done: number): void {
    this.model = model;
    this.cells = model.cells.map((cell) => ({ ...cell }));
    this.unconfirmed = this.unconfirmed.filter(({ serial }) => serial > done);
    for (const { action } of this.unconfirmed) {
      this.foresee(action);
    }
    this.cursor.cell = Math.max(Math.min(this.cursor.cell, this.cells.length - 1), 0);
  }

  act(action: Action): void {
    if (this.model?.editable) {
      this.unconfirmed.push({ action, serial: ++this.serial });
      this.foresee(action);
      this.send({ type: "act", action, serial: this.serial });
    }
  }

  /** The cell so many rows and columns from the cursor, if the grid has it. */
  neighbour(rows: number, columns: number): number | undefined {
    const column = (this.cursor.cell % this.width) + columns;
    const cell = this.cursor.cell + rows * this.width + columns;
    return column >= 0 && column < this.width && this.cells[cell] ? cell : undefined;
  }

  isOpen(cell: number | undefined): cell is number {
    return cell !== undefined && this.cells[cell]?.shape === "open";
  }

  /** Follow the text's cursor, if it is in the grid or on a clue. */
  follow(line: number, character: number): void {
    const inRow = this.cells.flatMap((cell, at) => (cell.line === line ? [at] : []));
    const clued = this.model?.slots.find((slot) => slot.line === line);
    if (inRow.length > 0) {
      this.cursor.cell =
        inRow.filter((at) => (this.cells[at]?.character ?? 0) <= character).at(-1) ?? inRow[0] ?? 0;
    } else if (clued) {
      this.enter(clued);
    }
  }

  enter(slot: Slot): void {
    const cell = slot.cells.find((at) => !this.cells[at]?.letters) ?? slot.cells[0] ?? 0;
    this.cursor = { cell, across: slot.label.startsWith("A") };
  }

  /** Shows a key at once. The server's answer replaces this guess. */
  private foresee(action: Action): void {
    const cell = "cell" in action ? this.cells[action.cell] : undefined;
    if (cell?.shape === "open" && action.kind === "letters") {
      cell.letters = action.text.toUpperCase();
    } else if (cell && action.kind === "block") {
      const shape = cell.shape === "open" ? "block" : "open";
      for (const one of [cell, this.cells[cell.partner]]) {
        if (one && (shape === "block" || one.shape !== "open")) {
          Object.assign(one, { shape, letters: "", special: null });
        }
      }
    }
  }
}
