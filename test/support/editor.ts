export const codeOf = (page) => page.getByRole("textbox", { name: "The program’s text" });

/** Replaces what the open editor holds. */
export async function typeProgram(page, text) {
  // Typing over coloured text makes Chromium try an inline style, which the policy reports.
  await codeOf(page).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.type(text);
}
