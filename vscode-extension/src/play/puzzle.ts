// The puzzle that the page carries, as `formats/playable/page.py` writes it.

import type { DrawnCell, DrawnSlot } from "../gridProtocol";

/** Text, and the marks of its faces: `/`, `*`, `_`, `-`, `^` and `~`. */
export type Run = [text: string, faces: string];

export interface Clued extends DrawnSlot {
  runs: Run[];
  /** With the definition underlined. */
  solvedRuns: Run[];
  explanation: string;
  /** The labels of a linked answer's slots, in its order; or only its own. */
  parts: string[];
  mentions: string[];
}

export interface Puzzle {
  fields: Record<string, string | undefined>;
  width: number;
  /** With their answers for letters. */
  cells: DrawnCell[];
  slots: Clued[];
}

export function unveiled(veiled: string, name: string): Puzzle {
  const masks = (name.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  const codes = [...atob(veiled)].map((one, at) => one.charCodeAt(0) ^ (masks[at % masks.length] ?? 0));
  return JSON.parse(new TextDecoder().decode(new Uint8Array(codes)));
}
