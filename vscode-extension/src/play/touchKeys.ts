// A phone shows its keyboard only for a text field, and many send no keys, only the field's new text.

import { element } from "../view/dom";

/** Something for Backspace to delete. */
const PADDING = "    ";

export function touchField(press: (key: string) => void): HTMLInputElement {
  const field = element("input", {
    id: "keys",
    "aria-label": "Letters for the grid",
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "next",
    tabindex: "-1",
  });
  let before: string[] = [];
  const reset = () => {
    field.value = PADDING;
    field.setSelectionRange(PADDING.length, PADDING.length);
    before = [...PADDING];
  };
  field.addEventListener("input", (event) => {
    const now = [...field.value];
    const differs = before.findIndex((one, at) => one !== now[at]);
    const kept = differs < 0 ? before.length : differs;
    const keys = [...before.slice(kept).map(() => "Backspace"), ...now.slice(kept)];
    before = now;
    keys.forEach(press);
    // To change the text under a word that is being composed would confuse the keyboard.
    if (!(event as InputEvent).isComposing) {
      reset();
    }
  });
  field.addEventListener("focus", reset);
  field.addEventListener("compositionend", reset);
  return field;
}
