// The drawn grids that are open, for the parts that must not know their sessions.

import type * as vscode from "vscode";

export interface OpenGrid {
  readonly uri: string;
  /** The cursor, as a command's argument. */
  place(): { uri: string; range: { start: Place; end: Place }; slot: string };
  /** Draws letters over the grid's own, by cell, and changes nothing. */
  preview(letters: Record<number, string>): void;
}

type Place = Pick<vscode.Position, "line" | "character">;

export const openGrids = new Set<OpenGrid>();

export function gridsOf(uri: string | undefined): OpenGrid[] {
  return [...openGrids].filter((grid) => grid.uri === uri);
}
