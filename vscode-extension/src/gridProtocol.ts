// What the server, the extension and the drawn grid say to each other. A cell is its index in reading order.

export type Side = "left" | "top" | "right" | "bottom";

export interface DrawnCell {
  shape: "open" | "block" | "void";
  /** `B/T` reads B across and T down, and `O|A` is either. */
  letters: string;
  number: number | null;
  /** A bar is named on both of its cells. */
  marks?: ("circle" | "shaded" | "given" | `bar-${Side}`)[];
  /** On a light screen, and on a dark one. */
  colours?: [string, string];
}

export interface Cell extends DrawnCell {
  partner: number;
  line: number;
  character: number;
}

export interface DrawnSlot {
  /** As in `A17`. */
  label: string;
  name: string;
  cells: number[];
}

export interface Slot extends DrawnSlot {
  /** Why an editor might query its entry, as in `scores 40`. */
  weakness: string;
  clue: string;
  /** Says what became of the clue of the entry that was here. */
  formerClue: string;
  line: number | null;
}

export interface Problem {
  message: string;
  severity: "error" | "warning";
  cells: number[];
  /** The filler kept failing here. */
  isTrouble: boolean;
}

export interface Model {
  version: number;
  title: string;
  editable: boolean;
  filling: boolean;
  canFillAgain: boolean;
  colours: Record<string, string>;
  /** The ways to add or remove a row or column. */
  sizes: string[];
  width: number;
  cells: Cell[];
  slots: Slot[];
  problems: Problem[];
  stats: string;
  lengths: Record<number, number>;
}

export interface Candidate {
  word: string;
  score: number;
  letters: Record<number, string>;
}

export interface Outlook {
  version: number;
  slot: string;
  /** What each empty cell can still take. */
  letters: (string | null)[];
  candidates: Candidate[];
}

export type Toggle = "block" | "circle" | "shaded" | "given" | `bar-${Side}`;

export type Action =
  | { kind: "letters" | "colour" | "size"; cells: number[]; text: string }
  | { kind: Toggle; cells: number[] }
  | { kind: "word" | "clue"; slot: string; text: string };

export const VIEW_COMMANDS = [
  "etui.fill",
  "etui.fillAgain",
  "etui.stopFill",
  "etui.notThisWord",
  "etui.alternatives",
  "etui.updateClues",
] as const;

export type FromView =
  | { type: "ready" | "focus" }
  /** A clue that is still being typed. */
  | { type: "draft"; action: Action }
  | { type: "act"; action: Action; serial: number }
  | { type: "select"; cell: number; slot: string }
  | { type: "command"; command: (typeof VIEW_COMMANDS)[number] };

export type ToView =
  /** `done` is the serial of the last action that the model includes. */
  | { type: "model"; model: Model; done: number }
  | { type: "outlook"; outlook: Outlook }
  | { type: "preview"; letters: Record<number, string> }
  | { type: "cursor"; line: number; character: number };
