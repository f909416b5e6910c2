/** Children that are strings become text nodes, so a title or a clue is never read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/** A one-line input whose keys are its own: VS Code must not take Ctrl+Z for the document. */
export function textField(label: string, finish: (text: string | undefined) => void): HTMLInputElement {
  const input = element("input", { type: "text", "aria-label": label });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === "Escape") {
      event.stopPropagation();
      if (!event.isComposing) {
        finish(event.key === "Enter" ? input.value : undefined);
      }
    } else if (/^[zy]$/i.test(event.key)) {
      event.stopPropagation();
    }
  });
  return input;
}
