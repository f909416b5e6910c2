// A solver's letters, and which of them are right.

import { Surface } from "../view/surface";
import type { Clued, Puzzle } from "./puzzle";

export interface Progress {
  letters: string[];
  wrong: number[];
  revealed: number[];
  seconds: number;
}

export class Solving extends Surface<Puzzle["cells"][number], Clued> {
  /** Found so by a check, and not changed since. */
  readonly wrong: Set<number>;
  readonly revealed: Set<number>;
  seconds: number;

  constructor(
    readonly model: Puzzle,
    saved?: Progress,
  ) {
    super({ cell: model.slots[0]?.cells[0] ?? 0, across: true });
    this.cells = model.cells.map((cell, at) => ({
      ...cell,
      letters: cell.marks?.includes("given") ? cell.letters : (saved?.letters[at] ?? ""),
    }));
    this.wrong = new Set(saved?.wrong);
    this.revealed = new Set(saved?.revealed);
    this.seconds = saved?.seconds ?? 0;
  }

  get progress(): Progress {
    const { cells, wrong, revealed, seconds } = this;
    return {
      letters: cells.map(({ letters }) => letters),
      wrong: [...wrong],
      revealed: [...revealed],
      seconds,
    };
  }

  get openCells(): number[] {
    return this.cells.flatMap((_, at) => (this.isOpen(at) ? [at] : []));
  }

  /** The cells of the answer at the cursor, through all of its slots. */
  get answerCells(): number[] {
    return this.cellsOf(this.slots[0]?.parts ?? []);
  }

  get hasAnswers(): boolean {
    return this.model.cells.some(({ letters }) => letters);
  }

  get isFull(): boolean {
    return this.openCells.every((at) => this.cells[at]?.letters);
  }

  get isSolved(): boolean {
    return (
      this.isFull &&
      this.openCells.every((at) => this.model.cells[at]?.letters) &&
      this.mistakes().length === 0
    );
  }

  cellsOf(labels: string[]): number[] {
    return labels.flatMap((label) => this.model.slots.find((slot) => slot.label === label)?.cells ?? []);
  }

  write(cells: number[], text: string): void {
    for (const at of this.isSolved ? [] : cells) {
      this.set(at, text.trim().toUpperCase());
    }
  }

  /** Answers with how many are wrong. */
  check(cells: number[]): number {
    const found = this.mistakes().filter((at) => cells.includes(at));
    for (const at of found) {
      this.wrong.add(at);
    }
    return found.length;
  }

  reveal(cells: number[]): void {
    const solution = this.nearestSolution();
    for (const at of cells) {
      const [answer = ""] = this.accepted(at, solution);
      if (answer && !this.isRight(at, solution)) {
        this.set(at, answer);
        this.revealed.add(at);
      }
    }
  }

  restart(): void {
    this.revealed.clear();
    this.seconds = 0;
    for (const at of this.openCells) {
      this.set(at, "");
    }
  }

  private set(at: number, letters: string): void {
    const cell = this.cells[at];
    if (cell?.shape === "open" && !cell.marks?.includes("given") && !this.revealed.has(at)) {
      cell.letters = letters;
      this.wrong.delete(at);
    }
  }

  private mistakes(solution = this.nearestSolution()): number[] {
    return this.openCells.filter((at) => this.cells[at]?.letters && !this.isRight(at, solution));
  }

  /** Of a puzzle with several, the one that the solver's letters come closest to. */
  private nearestSolution(): number {
    const count = Math.max(...this.model.cells.map(({ letters }) => optionsIn(letters).length));
    const misses = Array.from({ length: count }, (_, solution) => this.mistakes(solution).length);
    return misses.indexOf(Math.min(...misses));
  }

  private isRight(at: number, solution: number): boolean {
    const accepted = this.accepted(at, solution);
    const typed = comparable(this.cells[at]?.letters ?? "");
    return !accepted[0] || accepted.some((answer) => comparable(answer) === typed);
  }

  /** The answer itself first. As in most solving programs, a rebus may be given by its first letter. */
  private accepted(at: number, solution: number): string[] {
    const whole = this.model.cells[at]?.letters ?? "";
    const options = optionsIn(whole);
    const answer = options[solution] ?? options[0] ?? "";
    const readings = /.\/./.test(answer) ? answer.split("/") : [answer];
    const both = options.length > 1 ? options : readings;
    return [answer, whole, ...readings, [...answer][0] ?? "", both.join("/"), [...both].reverse().join("/")];
  }
}

function optionsIn(letters: string): string[] {
  return /.\|./.test(letters) ? letters.split("|") : [letters];
}

/** Not every keyboard has accents. */
function comparable(letters: string): string {
  return letters.normalize("NFD").replace(/(?<=[A-Z])[\u0300-\u036f]+|\ufe0f/g, "");
}
