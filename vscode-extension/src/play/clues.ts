// The lists of clues, and the current one above the grid. Their text only ever becomes text nodes.

import { element } from "../view/dom";
import type { Clued, Run } from "./puzzle";
import type { Solving } from "./solving";

const TAGS = { "/": "i", "*": "b", _: "u", "-": "s", "^": "sup", "~": "sub" } as const;

export class Clues {
  readonly lists = element("div", { id: "clues" });
  readonly current = element("p", { id: "current", "aria-live": "polite" });
  private readonly rows = new Map<Clued, HTMLElement>();
  private shown = "";
  private wasSolved: boolean | undefined;

  constructor(
    private readonly solving: Solving,
    choose: (slot: Clued) => void,
  ) {
    for (const title of ["Across", "Down"]) {
      const slots = solving.model.slots.filter(({ label }) => label[0] === title[0]);
      const rows = slots.map((slot) => {
        const row = element("button");
        row.addEventListener("click", () => choose(slot));
        this.rows.set(slot, row);
        return element("li", {}, row);
      });
      this.lists.append(
        element("section", {}, element("h2", {}, title), element("ol", { "aria-label": title }, ...rows)),
      );
    }
  }

  draw(isSolved: boolean): void {
    const [slot, crossing] = this.solving.slots;
    for (const [one, row] of this.rows) {
      if (isSolved !== this.wasSolved) {
        row.replaceChildren(
          element("b", {}, numbersOf(one)),
          " ",
          element("span", {}, ...textOf(one, isSolved)),
        );
      }
      row.classList.toggle("here", Boolean(slot?.parts.includes(one.label)));
      row.classList.toggle("across-it", one === crossing);
      row.classList.toggle("done", !isSolved && one.cells.every((at) => this.solving.cells[at]?.letters));
    }
    if (slot && (slot.label !== this.shown || isSolved !== this.wasSolved)) {
      // A later part of a linked answer shows the clue itself.
      const lead = this.solving.model.slots.find(({ label }) => label === slot.parts[0]) ?? slot;
      const size = element("span", { class: "unseen" }, `, ${this.solving.answerCells.length} cells`);
      const names = lead.parts.map((label) => `${label.slice(1)}-${label[0] === "A" ? "Across" : "Down"}`);
      this.current.replaceChildren(element("b", {}, names.join(", ")), size, " ", ...textOf(lead, isSolved));
      this.bringIntoView([slot, crossing]);
    }
    this.shown = slot?.label ?? "";
    this.wasSolved = isSolved;
  }

  /** Within their own lists: the page must stay with the grid. */
  private bringIntoView(slots: (Clued | undefined)[]): void {
    for (const row of slots.map((slot) => slot && this.rows.get(slot))) {
      const list = row?.closest("ol");
      list?.scrollTo({ top: (row?.offsetTop ?? 0) - list.clientHeight / 3 });
    }
  }
}

function numbersOf({ label, parts }: Clued): string {
  return (parts[0] === label ? parts : [label]).map((one) => one.slice(1)).join(", ");
}

function textOf({ runs, solvedRuns, explanation }: Clued, isSolved: boolean): Node[] {
  const text = (isSolved ? solvedRuns : runs).map(styled);
  return isSolved && explanation ? [...text, element("small", {}, explanation)] : text;
}

function styled([text, faces]: Run): Node {
  const tags = [...faces].map((face) => TAGS[face as keyof typeof TAGS]);
  return tags.reduce((inner: Node, tag) => element(tag, {}, inner), document.createTextNode(text));
}
