// Above the grid: a button for each thing that a cell can be, and the zoom. Most have a key too.

import type { Toggle } from "../gridProtocol";
import type { Board } from "./board";
import { element } from "./dom";

const TOGGLES: [kind: Toggle, keys: string, sign: string, name: string][] = [
  ["block", ".#", "■", "Block"],
  ["bar-right", "|", "▕", "Bar on the right"],
  ["bar-bottom", "_", "▁", "Bar below"],
  ["circle", "*", "○", "Circle"],
  ["shaded", "=", "▒", "Shade"],
  ["given", ":", "A", "Given letter"],
];
const ZOOM_STEP = 1.2;
const MOST_ZOOM = 5;

export const KEY_HELP = [
  ["letter", "write it, and move on"],
  ["arrows", "move; with Shift, select"],
  ["Space", "turn"],
  ["Tab, Shift+Tab", "next or previous slot"],
  ["Backspace, Delete", "clear"],
  ...TOGGLES.map(([, keys, , name]) => [keys.charAt(0), name.toLowerCase()] as const),
  [";", "the last colour"],
  ["+ or Insert", "rebus, symbol, or two readings"],
  ["[, ]", "add a row below, or a column to the right"],
  ["{, }", "remove the row, or the column"],
  ["<, >", "zoom"],
  ["!", "not this word"],
  ["?", "alternatives for this corner"],
  ["Enter", "edit the clue"],
  ["Escape", "go to the words"],
] as const;

const SIZE_KEYS: Record<string, string> = {
  "[": "Add a row below",
  "]": "Add a column to the right",
  "{": "Remove this row",
  "}": "Remove this column",
};

export class Tools {
  readonly root = element("div", { id: "tools", role: "toolbar", "aria-label": "Cells" });
  private readonly colours = this.menu("Colour", (text) => this.paint(text));
  private readonly sizes = this.menu("Size", (text) => this.resize(text));
  private colour = "yellow";
  private zoom = 1;

  constructor(
    private readonly board: Board,
    private readonly done: () => void,
    askLetters: () => void,
  ) {
    const rebus = this.button("AB", "Rebus, symbol, or two readings (+)", () => {});
    // After the button has given the keys back to the grid.
    rebus.addEventListener("click", askLetters);
    this.root.append(
      ...TOGGLES.map(([, keys, sign, name]) =>
        this.button(sign, `${name} (${keys[0]})`, () => this.press(keys.charAt(0))),
      ),
      rebus,
      this.colours,
      this.sizes,
      this.button("−", "Zoom out (<)", () => this.press("<")),
      this.button("+", "Zoom in (>)", () => this.press(">")),
    );
  }

  /** The menus' choices come with the first model. */
  draw(): void {
    const { model } = this.board;
    if (model && this.colours.length === 1) {
      this.colours.append(...[...Object.keys(model.colours), "none"].map((name) => new Option(name)));
      this.sizes.append(...model.sizes.map((name) => new Option(name)));
    }
  }

  /** False for a key that means nothing here. */
  press(key: string): boolean {
    const [kind] = TOGGLES.find(([, keys]) => key.length === 1 && keys.includes(key)) ?? [];
    const size = SIZE_KEYS[key];
    if (kind) {
      this.board.act({ kind, cells: this.board.targets });
    } else if (size) {
      this.resize(size);
    } else if (key === ";") {
      this.paint(this.colour);
    } else if (key === "<" || key === ">") {
      this.zoom = Math.min(Math.max(this.zoom * ZOOM_STEP ** (key === ">" ? 1 : -1), 0.5), MOST_ZOOM);
      document.body.style.setProperty("--zoom", String(this.zoom));
    } else {
      return false;
    }
    return true;
  }

  private paint(text: string): void {
    this.colour = text === "none" ? this.colour : text;
    this.board.act({ kind: "colour", cells: this.board.targets, text });
  }

  private resize(text: string): void {
    this.board.stepAfterResize = [Number(text === SIZE_KEYS["["]), Number(text === SIZE_KEYS["]"])];
    this.board.act({ kind: "size", cells: this.board.targets, text });
  }

  private button(sign: string, name: string, run: () => void): HTMLButtonElement {
    const button = element("button", { title: name, "aria-label": name }, sign);
    button.addEventListener("click", () => {
      run();
      this.done();
    });
    return button;
  }

  private menu(name: string, choose: (text: string) => void): HTMLSelectElement {
    const menu = element("select", { "aria-label": name }, element("option", { hidden: "" }, name));
    // In a closed menu, an arrow or a letter would choose an item unseen.
    menu.addEventListener("keydown", (event) => {
      if (
        !event.altKey &&
        !event.ctrlKey &&
        !event.metaKey &&
        !/^(Enter| |Tab|Escape|F\d+)$/.test(event.key)
      ) {
        event.preventDefault();
      }
    });
    menu.addEventListener("change", () => {
      choose(menu.value);
      menu.selectedIndex = 0;
      this.done();
    });
    return menu;
  }
}
