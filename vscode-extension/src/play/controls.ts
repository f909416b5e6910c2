// The buttons above the grid, and the clock.

import { element } from "../view/dom";
import type { Solving } from "./solving";

export function button(label: string, run: () => void, name = label): HTMLButtonElement {
  const made = element("button", name === label ? {} : { "aria-label": name }, label);
  made.addEventListener("click", run);
  return made;
}

/** `done` gets what to tell the solver. */
export function menus(solving: Solving, done: (remark: string) => void): HTMLElement[] {
  const reaches = {
    Letter: () => [solving.cursor.cell],
    Word: () => solving.answerCells,
    Puzzle: () => solving.openCells,
  };
  const forEachReach = (act: (cells: number[]) => string) =>
    Object.entries(reaches).map(([name, cells]) => [name, () => act(cells())] as const);
  const check = forEachReach((cells) => {
    const wrong = solving.check(cells);
    return wrong === 0
      ? "No mistakes there."
      : wrong === 1
        ? "One cell is wrong."
        : `${wrong} cells are wrong.`;
  });
  const reveal = forEachReach((cells) => {
    solving.reveal(cells);
    return "";
  });
  const restart = () => {
    solving.restart();
    return "";
  };
  const clear = menu("Clear", [["Everything, and start again", restart]], done);
  return solving.hasAnswers ? [menu("Check", check, done), menu("Reveal", reveal, done), clear] : [clear];
}

function menu(
  title: string,
  items: (readonly [string, () => string])[],
  done: (remark: string) => void,
): HTMLElement {
  const buttons = items.map(([name, run]) =>
    button(
      name,
      () => {
        whole.open = false;
        done(run());
      },
      `${title} ${name.toLowerCase()}`,
    ),
  );
  const whole = element(
    "details",
    { name: "menu" },
    element("summary", {}, title),
    element("div", {}, ...buttons),
  );
  document.addEventListener("click", ({ target }) => {
    whole.open &&= whole.contains(target as Node);
  });
  return whole;
}

export function timeOf(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)));
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, at) => (at ? part.padStart(2, "0") : part))
    .join(":");
}

/** It runs while the page is in sight and unsolved. A click pauses it. */
export function clock(solving: Solving, ticked: () => void): HTMLElement {
  let isPaused = false;
  const face = button("", () => {
    isPaused = !isPaused;
    show();
  });
  const show = () => {
    face.textContent = `${isPaused ? "▶" : "‖"} ${timeOf(solving.seconds)}`;
    face.ariaLabel = `${isPaused ? "Start" : "Pause"} the timer`;
  };
  setInterval(() => {
    if (!isPaused && !document.hidden && !solving.isSolved) {
      solving.seconds++;
      ticked();
    }
    show();
  }, 1000);
  face.id = "clock";
  show();
  return face;
}
