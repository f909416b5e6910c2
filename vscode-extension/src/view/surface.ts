// Cells and slots with a cursor on them, for the drawn grid and the playable page alike.

import type { DrawnCell, DrawnSlot } from "../gridProtocol";

export interface Cursor {
  cell: number;
  across: boolean;
}

export abstract class Surface<Cell extends DrawnCell = DrawnCell, Slot extends DrawnSlot = DrawnSlot> {
  abstract model: { width: number; slots: Slot[] } | undefined;
  cells: Cell[] = [];
  /** Cells that are selected beside the cursor's. */
  selected = new Set<number>();
  private anchor: number | undefined;

  constructor(public cursor: Cursor) {}

  /** An empty text clears them. */
  abstract write(cells: number[], text: string): void;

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

  enter(slot: DrawnSlot): void {
    const cell = slot.cells.find((at) => !this.cells[at]?.letters) ?? slot.cells[0] ?? 0;
    this.moveTo(cell);
    this.cursor.across = slot.label.startsWith("A");
  }

  protected placeOf(cell: number): [row: number, column: number] {
    return [Math.floor(cell / this.width), cell % this.width];
  }
}
