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
  /** Cells that are selected beside the cursor's. */
  selected = new Set<number>();
  private anchor: number | undefined;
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

  /** What an action is for: the cursor's cell first. */
  get targets(): number[] {
    return [...new Set([this.cursor.cell, ...this.selected])];
  }

  /** An outlook for older text would show letters that no longer hold. */
  get currentOutlook(): Outlook | undefined {
    return this.outlook?.version === this.model?.version && !this.unconfirmed.length
      ? this.outlook
      : undefined;
  }

  receive(model: Model, done: number): void {
    if (model.width !== this.width || model.cells.length !== this.cells.length) {
      const [row, column] = this.placeOf(this.cursor.cell);
      this.moveTo(this.model ? row * model.width + Math.min(column, model.width - 1) : this.cursor.cell);
    }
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

  /** The next cell of the cursor's slot, forwards or back. */
  along(by: 1 | -1): number | undefined {
    const { across, cell } = this.cursor;
    const next = across ? this.neighbour(0, by) : this.neighbour(by, 0);
    const side = across ? (by > 0 ? "right" : "left") : by > 0 ? "bottom" : "top";
    return this.isOpen(next) && !this.cells[cell]?.marks?.includes(`bar-${side}`) ? next : undefined;
  }

  moveTo(cell: number): void {
    this.cursor.cell = cell;
    this.selected.clear();
    this.anchor = undefined;
  }

  /** Selects the rectangle from where the selection began. */
  extendTo(cell: number): void {
    this.anchor ??= this.cursor.cell;
    const [from, to] = [this.placeOf(this.anchor), this.placeOf(cell)];
    const isInside = (place: number[], axis: 0 | 1) =>
      ((place[axis] ?? 0) - from[axis]) * ((place[axis] ?? 0) - to[axis]) <= 0;
    const places = this.cells.map((_, at) => this.placeOf(at));
    this.selected = new Set(places.flatMap((one, at) => (isInside(one, 0) && isInside(one, 1) ? [at] : [])));
    this.cursor.cell = cell;
  }

  /** Adds a cell to the selection, or takes it out. */
  pick(cell: number): void {
    const others = this.targets.filter((at) => at !== cell);
    this.moveTo(this.targets.includes(cell) ? (others.at(-1) ?? cell) : cell);
    this.selected = new Set(others);
  }

  isOpen(cell: number | undefined): cell is number {
    return cell !== undefined && this.cells[cell]?.shape === "open";
  }

  /** Follow the text's cursor, if it is in the grid or on a clue. */
  follow(line: number, character: number): void {
    const inRow = this.cells.flatMap((cell, at) => (cell.line === line ? [at] : []));
    const clued = this.model?.slots.find((slot) => slot.line === line);
    if (inRow.length > 0) {
      this.moveTo(
        inRow.filter((at) => (this.cells[at]?.character ?? 0) <= character).at(-1) ?? inRow[0] ?? 0,
      );
    } else if (clued) {
      this.enter(clued);
    }
  }

  enter(slot: Slot): void {
    const cell = slot.cells.find((at) => !this.cells[at]?.letters) ?? slot.cells[0] ?? 0;
    this.moveTo(cell);
    this.cursor.across = slot.label.startsWith("A");
  }

  private placeOf(cell: number): [row: number, column: number] {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /** Shows a key at once. The server's answer replaces this guess. */
  private foresee(action: Action): void {
    const cells = "cells" in action ? action.cells.flatMap((at) => this.cells[at] ?? []) : [];
    const shape = cells[0]?.shape === "open" ? "block" : "open";
    for (const cell of cells) {
      if (cell.shape === "open" && action.kind === "letters") {
        cell.letters = action.text.toUpperCase();
      } else if (action.kind === "block") {
        for (const one of [cell, this.cells[cell.partner]]) {
          if (one && (shape === "block" || one.shape !== "open")) {
            Object.assign(one, { shape, letters: "", marks: undefined, colours: undefined });
          }
        }
      }
    }
  }
}
