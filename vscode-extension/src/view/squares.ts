// Draws the cells, for the drawn grid and the playable page alike.
// Only those whose look has changed are touched, so a key costs a few.

import { element } from "./dom";
import type { Surface } from "./surface";

/** What a page adds to a cell. */
export interface Overlay {
  classes: (string | false | undefined)[];
  /** For screen readers, and as a tooltip. */
  remarks: (string | false | undefined)[];
  /** In place of the cell's letters. */
  text?: string | null;
}

export class Squares {
  readonly root = element("div", { id: "grid", role: "grid", tabindex: "0", "aria-label": "Crossword grid" });
  private drawn: { cell: HTMLElement; number: HTMLElement; letters: HTMLElement; look: string }[] = [];
  private width = 0;

  draw(board: Surface, overlayOf: (at: number) => Overlay): void {
    if (board.cells.length !== this.drawn.length || board.width !== this.width) {
      this.rebuild(board.width, board.cells.length);
    }
    const [slot, crossing] = board.slots;
    this.drawn.forEach((drawn, at) => {
      const cell = board.cells[at];
      if (!cell) {
        return;
      }
      const { classes, remarks, text: other } = overlayOf(at);
      const { marks = [], colours } = cell;
      const text = other || cell.letters;
      const isSelected = at === board.cursor.cell || board.selected.has(at);
      const className = joined(" ", [
        "cell",
        cell.shape,
        ...marks,
        colours && "coloured",
        at === board.cursor.cell ? "cursor" : isSelected && "selected",
        slot?.cells.includes(at) ? "slot" : crossing?.cells.includes(at) && "crossing",
        [...text].length > 1 && "rebus",
        ...classes,
      ]);
      const label = joined(", ", [
        cell.number,
        cell.shape === "open" ? cell.letters || "empty" : cell.shape,
        ...marks.map((mark) => mark.replace("-", " ")),
        colours && "coloured",
        ...remarks,
      ]);
      const look = `${className}|${text}|${label}|${colours}`;
      if (look !== drawn.look) {
        drawn.look = look;
        Object.assign(drawn.cell, {
          className,
          title: label,
          ariaLabel: label,
          ariaSelected: String(isSelected),
        });
        for (const [place, name] of ["--light", "--dark"].entries()) {
          drawn.cell.style.setProperty(name, colours?.[place] ?? null);
        }
        drawn.number.textContent = cell.shape === "open" ? String(cell.number ?? "") : "";
        drawn.letters.textContent = text;
      }
    });
    this.root.setAttribute("aria-activedescendant", `cell${board.cursor.cell}`);
  }

  /** The cell that an event is on. */
  cellOf({ target }: Event): number | undefined {
    const cell = (target as HTMLElement).closest(".cell");
    return cell ? Number(cell.id.slice("cell".length)) : undefined;
  }

  reveal(cell: number): void {
    this.drawn[cell]?.cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private rebuild(width: number, count: number): void {
    this.width = width;
    this.drawn = Array.from({ length: count }, (_, at) => {
      const number = element("span", { class: "number" });
      const letters = element("span", { class: "letters" });
      const cell = element("div", { id: `cell${at}`, role: "gridcell" }, number, letters);
      return { cell, number, letters, look: "" };
    });
    const height = width && count / width;
    const rows = Array.from({ length: height }, (_, row) =>
      element(
        "div",
        { role: "row" },
        ...this.drawn.slice(row * width, (row + 1) * width).map(({ cell }) => cell),
      ),
    );
    this.root.replaceChildren(...rows);
    this.root.style.setProperty("--columns", String(width || 1));
    this.root.style.setProperty("--rows", String(height || 1));
  }
}

function joined(between: string, parts: unknown[]): string {
  return parts.filter(Boolean).join(between);
}
