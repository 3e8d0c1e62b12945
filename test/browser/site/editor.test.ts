import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  LAPTOP,
  PHONE,
  shot,
  useBrowser,
} from "../../support/browser.ts";
import { chooseNotation, codeOf, typeProgram } from "../../support/editor.ts";

const fixture = useBrowser();
const linesOf = (page) => page.locator(".cm-line").allTextContents();

async function openFile(page, text) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  const file = { name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

test("the editor loads on demand, marks a mistake, and keeps a broken draft", async () => {
  const page = await fixture.device(PHONE);
  await page.goto("/");
  await page
    .getByRole("article", { name: "Worms" })
    .getByRole("link", { name: "Write a program" })
    .tap();
  await page.getByText("def act(view):").waitFor();
  await chooseNotation(page, "Script");
  await page.locator(".is-action", { hasText: "fire" }).waitFor();
  await shot(page, "editor-phone");
  await expectAccessible(page);

  await typeProgram(page, "move;\nx := 1\nfire;");
  await page.getByText("Line 3, column 1: expected “;”, but found “fire”.").waitFor();
  expect(await page.locator(".cm-lintRange-error").textContent()).toBe("fire;");
  await page.reload();
  await button(page, /^Line 3/).tap();
  expect(await linesOf(page)).toEqual(["move;", "x := 1", "fire;"]);

  // The viewport shrinks to the part that an on-screen keyboard would leave free.
  await page.setViewportSize({ width: 390, height: 420 });
  await page.keyboard.press("ArrowLeft");
  await shot(page, "editor-keyboard");
  await button(page, ";").tap();
  await page.getByText("No mistakes found.").waitFor();
  const keys = await page.locator(".keys").boundingBox();
  expect(keys.y + keys.height).toBeLessThanOrEqual(420);
  expect(await codeOf(page).evaluate((code) => code === document.activeElement)).toBe(true);
});

test("the editor inserts words, loads examples, and opens and saves files", async () => {
  const page = await fixture.device(LAPTOP, { colorScheme: "dark" });
  await page.goto("/g/worms/workshop");
  await chooseNotation(page, "Script");
  await button(page, "Examples").click();
  await button(page, /Hunter/).click();
  await page.getByText("// Hunter:").waitFor();
  await button(page, "Words").click();
  await shot(page, "editor-laptop");
  await expectAccessible(page);
  await codeOf(page).press("ControlOrMeta+a");
  await button(page, /^jump/).click();
  expect(await linesOf(page)).toEqual(["jump;"]);

  await button(page, "Examples").click();
  await openFile(page, "move;".repeat(7000));
  await page.getByRole("alert").getByText("over the limit of 32 KB").waitFor();
  await openFile(page, "\uFEFF// é\r\neat;");
  await button(page, "Replace my program").click();
  await expect.poll(() => linesOf(page)).toEqual(["// é", "eat;"]);
  const saving = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toBe("// é\neat;");
  await button(page, "Undo").click();
  expect(await linesOf(page)).toEqual(["jump;"]);
});
