// What the drawn grid marks for a constructor: tight cells, forced letters, previews and problems.

import type { Board } from "./board";
import type { Overlay } from "./squares";

/** A cell that can take at most so many letters is ever hotter. */
const HEAT_LIMITS = [12, 6, 3, 0];

export function advice(board: Board): (at: number) => Overlay {
  const { problems = [], slots = [] } = board.model ?? {};
  const trouble = new Map(problems.flatMap((one) => one.cells.map((at) => [at, one] as const)));
  const weak = new Set(slots.flatMap((one) => (one.weakness ? one.cells : [])));
  const stuck = new Set(problems.flatMap((one) => (one.isTrouble ? one.cells : [])));
  // The heat of a moment ago is better than a flash of none, but a forced letter must be true.
  const heats = board.outlook?.letters.length === board.cells.length ? board.outlook.letters : undefined;
  const certain = board.currentOutlook?.letters;
  return (at) => {
    const isEmpty = board.isOpen(at) && !board.cells[at]?.letters;
    const choices = isEmpty ? heats?.[at] : undefined;
    const heat =
      typeof choices === "string" ? HEAT_LIMITS.filter((most) => choices.length <= most).length : 0;
    const forced = isEmpty && certain?.[at]?.length === 1 ? certain[at] : "";
    return {
      text: board.preview[at] || forced,
      classes: [
        heat > 0 && `heat${heat}`,
        board.preview[at] ? "preview" : Boolean(forced) && "forced",
        weak.has(at) && "weak",
        stuck.has(at) && "trouble",
        trouble.get(at)?.severity,
      ],
      remarks: [
        typeof choices === "string" && (choices ? `can take ${[...choices].join(" ")}` : "no letter fits"),
        weak.has(at) && "in a weak entry",
        trouble.get(at)?.message,
      ],
    };
  };
}
