// What the view knows: the server's last model, and over it the keys that it has yet to confirm.

import type { Action, Cell, FromView, Model, Outlook, Slot } from "../gridProtocol";
import { type Cursor, Surface } from "./surface";

export class Board extends Surface<Cell, Slot> {
  model: Model | undefined;
  outlook: Outlook | undefined;
  preview: Record<number, string> = {};
  /** Takes the cursor onto a new row or column, once it is there. */
  stepAfterResize: [rows: number, columns: number] = [0, 0];
  private unconfirmed: { action: Action; serial: number }[] = [];
  private serial = 0;

  constructor(
    cursor: Cursor,
    private readonly send: (message: FromView) => void,
  ) {
    super(cursor);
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
      const [down, across] = this.stepAfterResize;
      this.moveTo(
        this.model
          ? (row + down) * model.width + Math.min(column + across, model.width - 1)
          : this.cursor.cell,
      );
      this.stepAfterResize = [0, 0];
    }
    this.model = model;
    this.cells = model.cells.map((cell) => ({ ...cell }));
    this.unconfirmed = this.unconfirmed.filter(({ serial }) => serial > done);
    for (const { action } of this.unconfirmed) {
      this.foresee(action);
    }
    this.cursor.cell = Math.max(Math.min(this.cursor.cell, this.cells.length - 1), 0);
  }

  write(cells: number[], text: string): void {
    this.act({ kind: "letters", cells, text });
  }

  act(action: Action): void {
    if (this.model?.editable) {
      this.unconfirmed.push({ action, serial: ++this.serial });
      this.foresee(action);
      this.send({ type: "act", action, serial: this.serial });
    }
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
