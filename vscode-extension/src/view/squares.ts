// Draws the cells. Only those whose look has changed are touched, so a key costs a few.

import type { Board } from "./board";
import { element } from "./dom";

/** A cell that can take at most so many letters is ever hotter. */
const HEAT_LIMITS = [12, 6, 3, 0];

export class Squares {
  readonly root = element("div", { id: "grid", role: "grid", tabindex: "0", "aria-label": "Crossword grid" });
  private drawn: { cell: HTMLElement; number: HTMLElement; letters: HTMLElement; look: string }[] = [];
  private width = 0;

  constructor(private readonly click: (cell: number) => void) {}

  draw(board: Board): void {
    if (board.cells.length !== this.drawn.length || board.width !== this.width) {
      this.rebuild(board.width, board.cells.length);
    }
    const [slot, crossing] = board.slots;
    const trouble = new Map(
      board.model?.problems.flatMap((one) => one.cells.map((at) => [at, one] as const)),
    );
    const weak = new Set(board.model?.slots.flatMap((one) => (one.weakness ? one.cells : [])));
    const stuck = new Set(board.model?.problems.flatMap((one) => (one.isTrouble ? one.cells : [])));
    // The heat of a moment ago is better than a flash of none, but a forced letter must be true.
    const heats = board.outlook?.letters;
    const certain = board.currentOutlook?.letters;
    this.drawn.forEach((drawn, at) => {
      const cell = board.cells[at];
      if (!cell) {
        return;
      }
      const isEmpty = cell.shape === "open" && !cell.letters;
      const choices = isEmpty ? heats?.[at] : undefined;
      const heat =
        typeof choices === "string" ? HEAT_LIMITS.filter((most) => choices.length <= most).length : 0;
      const forced = isEmpty && certain?.[at]?.length === 1 ? certain[at] : "";
      const text = board.preview[at] || cell.letters || forced || "";
      const classes = [
        "cell",
        cell.shape,
        cell.special,
        at === board.cursor.cell && "cursor",
        slot?.cells.includes(at) ? "slot" : crossing?.cells.includes(at) && "crossing",
        heat > 0 && `heat${heat}`,
        board.preview[at] ? "preview" : forced && "forced",
        weak.has(at) && "weak",
        stuck.has(at) && "trouble",
        text.length > 1 && "rebus",
        trouble.get(at)?.severity,
      ];
      const className = classes.filter(Boolean).join(" ");
      const description = [
        cell.number,
        cell.shape === "open" ? cell.letters || "empty" : cell.shape,
        cell.special,
        typeof choices === "string" && (choices ? `can take ${[...choices].join(" ")}` : "no letter fits"),
        weak.has(at) && "in a weak entry",
        trouble.get(at)?.message,
      ];
      const label = description.filter(Boolean).join(", ");
      const look = `${className}|${text}|${label}`;
      if (look !== drawn.look) {
        drawn.look = look;
        drawn.cell.className = className;
        drawn.cell.title = label;
        drawn.cell.ariaLabel = label;
        drawn.cell.ariaSelected = String(at === board.cursor.cell);
        drawn.number.textContent = cell.shape === "open" ? String(cell.number ?? "") : "";
        drawn.letters.textContent = text;
      }
    });
    this.root.setAttribute("aria-activedescendant", `cell${board.cursor.cell}`);
  }

  private rebuild(width: number, count: number): void {
    this.width = width;
    this.drawn = Array.from({ length: count }, (_, at) => {
      const number = element("span", { class: "number" });
      const letters = element("span", { class: "letters" });
      const cell = element("div", { id: `cell${at}`, role: "gridcell" }, number, letters);
      cell.addEventListener("mousedown", () => this.click(at));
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
