export const codeOf = (page) => page.getByRole("textbox", { name: "The program’s text" });

export async function chooseNotation(page, label) {
  const editor = page.getByRole("dialog", { name: "Your program" });
  await editor.getByLabel("Written in").selectOption({ label });
  const language = { Python: "python", JavaScript: "javascript", Script: "script" }[label];
  await editor
    .locator(language ? `[data-notation=${language}] .cm-content` : ".blocklySvg")
    .waitFor();
}

async function clear(page, notation) {
  await chooseNotation(page, notation);
  // Typing over coloured text makes Chromium try an inline style, which the policy reports.
  await codeOf(page).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
}

/** Replaces what the open editor holds, key by key. */
export async function typeProgram(page, text, notation = "Script") {
  await clear(page, notation);
  await page.keyboard.type(text);
}

/** Replaces what the open editor holds at once, so that no line is indented further. */
export async function pasteProgram(page, text, notation = "Script") {
  await clear(page, notation);
  await page.keyboard.insertText(text);
}
