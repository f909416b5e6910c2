// Beside the grid: the slot's clue and words, the filler's buttons, problems and figures.

import type { Candidate, FromView, Model, VIEW_COMMANDS } from "../gridProtocol";
import type { Board } from "./board";
import { element, textField } from "./dom";
import { KEY_HELP } from "./tools";

interface Host {
  send(message: FromView): void;
  redraw(): void;
  backToGrid(): void;
}

export class Panel {
  readonly root: HTMLElement;
  readonly clue = textField("Clue", (text) => this.finishClue(text));
  private readonly heading = element("h2", { "aria-live": "polite" });
  private readonly words = element("div", {
    id: "words",
    role: "toolbar",
    "aria-label": "Words for the slot",
  });
  private readonly problems = element("ul", { id: "problems", "aria-label": "Problems" });
  private readonly stats = element("p", { id: "stats" });
  private readonly histogram = element("div", {
    id: "histogram",
    role: "list",
    "aria-label": "Words by length",
  });
  private readonly fill = this.button("Fill", "etui.fill");
  private readonly again = this.button("Fill again", "etui.fillAgain");
  private readonly stop = this.button("Stop", "etui.stopFill");
  private readonly reject = this.button("Not this word", "etui.notThisWord");
  private readonly vary = this.button("Alternatives…", "etui.alternatives");
  private readonly weakness = element("p", { id: "weakness" });
  private clueSlot = { label: "", clue: "" };
  private isDrafted = false;
  private shownModel: Model | undefined;
  private shownWords: Candidate[] | undefined;

  constructor(
    private readonly board: Board,
    private readonly host: Host,
  ) {
    const keys = KEY_HELP.flatMap(([key, does]) => [element("dt", {}, key), element("dd", {}, does)]);
    const update = this.button("Update clues", "etui.updateClues");
    this.clue.addEventListener("blur", () => this.saveClue(this.clue.value));
    this.clue.addEventListener("input", () => {
      this.isDrafted = true;
      host.send({
        type: "draft",
        action: { kind: "clue", slot: this.clueSlot.label, text: this.clue.value },
      });
    });
    this.words.addEventListener("keydown", (event) => this.moveAmongWords(event));
    // The second click of a double one lands where the word was, and must leave the keys with the grid.
    this.words.addEventListener("mousedown", (event) => event.preventDefault());
    this.root = element(
      "aside",
      {},
      element("section", {}, this.heading, this.clue, this.weakness, this.words),
      element(
        "section",
        {},
        element("div", { id: "buttons" }, this.fill, this.again, this.stop, this.reject, this.vary, update),
        this.problems,
        this.stats,
        this.histogram,
        element("details", {}, element("summary", {}, "Keys"), element("dl", {}, ...keys)),
      ),
    );
  }

  draw(): void {
    const { model, cells, currentOutlook } = this.board;
    const [slot] = this.board.slots;
    const heading = slot
      ? `${slot.name}  ${slot.cells.map((at) => readingOf(cells[at]?.letters ?? "", slot.label) || "·").join("")}`
      : "No slot";
    if (this.heading.textContent !== heading) {
      this.heading.textContent = heading;
    }
    const isOpen = slot?.cells.some((at) => !cells[at]?.letters);
    this.reject.disabled = !slot || isOpen || !model?.editable;
    this.vary.disabled = !slot || !model?.editable;
    this.weakness.hidden = !slot?.weakness || Boolean(isOpen);
    this.weakness.textContent = `This entry ${slot?.weakness}.`;
    if (document.activeElement !== this.clue) {
      this.clueSlot = { label: slot?.label ?? "", clue: slot?.clue ?? "" };
      this.clue.value = this.clueSlot.clue;
      this.clue.placeholder = slot?.formerClue || "Clue";
      this.clue.disabled = !slot || !model?.editable;
    }
    const words = currentOutlook?.slot === slot?.label ? currentOutlook?.candidates : undefined;
    if (words !== this.shownWords) {
      this.shownWords = words;
      const none = words?.length === 0 && isOpen ? ["No word leaves a fill."] : [];
      const hadFocus = this.words.contains(document.activeElement);
      this.words.replaceChildren(
        ...none,
        ...(words ?? []).map((word, at) => this.word(word, slot?.label ?? "", at)),
      );
      if (hadFocus) {
        this.focusWords();
      }
    }
    if (model && model !== this.shownModel) {
      this.shownModel = model;
      this.drawFigures(model);
    }
  }

  focusWords(): void {
    (
      this.words.querySelector("button") ?? this.root.querySelector<HTMLElement>("#buttons :enabled")
    )?.focus();
  }

  private drawFigures(model: Model): void {
    this.fill.disabled = model.filling || !model.editable;
    this.again.disabled = model.filling || !model.canFillAgain;
    this.stop.disabled = !model.filling;
    this.problems.replaceChildren(
      ...model.problems.map((one) => element("li", { class: one.severity }, one.message)),
    );
    this.stats.textContent = model.stats || "This file has no “## Grid” section yet.";
    const most = Math.max(...Object.values(model.lengths));
    const bars = Object.entries(model.lengths).map(([length, count]) => {
      const bar = element("span", { class: "bar" });
      bar.style.height = `${(count / most) * 3}em`;
      const label = `${count} of ${length} cells`;
      return element(
        "div",
        { role: "listitem", "aria-label": label, title: label },
        String(count),
        bar,
        element("b", {}, length),
      );
    });
    this.histogram.replaceChildren(...bars);
  }

  private word({ word, score, letters }: Candidate, slot: string, at: number): HTMLElement {
    const attributes = { tabindex: at ? "-1" : "0", "aria-label": `${word}, score ${score}` };
    const button = element(
      "button",
      attributes,
      element("span", {}, word),
      element("small", {}, String(score)),
    );
    const preview = (shown: Record<number, string>) => {
      this.board.preview = shown;
      this.host.redraw();
    };
    button.addEventListener("mousemove", () => preview(letters));
    button.addEventListener("focus", () => preview(letters));
    button.addEventListener("mouseleave", () => preview({}));
    button.addEventListener("blur", () => preview({}));
    button.addEventListener("click", ({ detail: clicks }) => {
      this.host.backToGrid();
      if (clicks < 2) {
        this.board.act({ kind: "word", slot, text: word });
      }
      preview({});
    });
    return button;
  }

  private moveAmongWords(event: KeyboardEvent): void {
    const here = event.target as HTMLElement;
    if (event.key === "Escape") {
      this.host.backToGrid();
    } else if (event.key.startsWith("Arrow")) {
      event.preventDefault();
      const next = /Down|Right/.test(event.key) ? here.nextElementSibling : here.previousElementSibling;
      (next as HTMLElement | null)?.focus();
    }
  }

  /** Leaving the field saves it, so Escape puts the old text back first. */
  private finishClue(text: string | undefined): void {
    this.clue.value = text ?? this.clueSlot.clue;
    this.host.backToGrid();
  }

  private saveClue(text: string): void {
    const slot = this.board.model?.slots.find(({ label }) => label === this.clueSlot.label);
    if (slot && this.isDrafted) {
      this.isDrafted = false;
      this.clueSlot.clue = slot.clue = text;
      this.board.act({ kind: "clue", slot: slot.label, text });
    }
  }

  private button(label: string, command: (typeof VIEW_COMMANDS)[number]): HTMLButtonElement {
    const button = element("button", {}, label);
    button.addEventListener("click", () => {
      this.host.send({ type: "command", command });
      this.host.backToGrid();
    });
    return button;
  }
}

function readingOf(letters: string, label: string): string {
  const [, across, down] = /^(.+)\/(.+)$/.exec(letters) ?? [];
  return (label.startsWith("A") ? across : down) ?? (/.\|./.test(letters) ? `(${letters})` : letters);
}
