// Drives WebKitGTK's MiniBrowser over WebDriver, on a display of its own. It makes no requests of its own.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { Command, Name } from "selenium-webdriver/lib/command.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { startProgram } from "./program.ts";

async function startDisplay(home) {
  const flags = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const { stdout } = await startProgram("Xvfb", flags, home);
  return `:${String(await once(stdout, "data")).trim()}`;
}

/** With its usual padding, the toolbar keeps the window wider than a phone. */
function narrowToolbar(home) {
  const folder = join(home, ".config", "gtk-3.0");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "gtk.css"), "* { padding: 0; margin: 0; min-width: 0; }");
}

/** The driver now and then holds a picture back until it is asked for another. */
async function screenshotOf(driver) {
  const again = setInterval(() => driver.takeScreenshot().catch(() => {}), 3000);
  return driver.takeScreenshot().finally(() => clearInterval(again));
}

export async function launchWebKit(home, { width, height }) {
  narrowToolbar(home);
  const port = await findFreePort("127.0.0.1");
  const { stdout, stderr } = await startProgram("WebKitWebDriver", [`--port=${port}`], home, {
    DISPLAY: await startDisplay(home),
    GDK_BACKEND: "x11",
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    // Without a graphics card, drawing through OpenGL is many times slower.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  });
  for (const output of [stdout, stderr]) output.resume();
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser", pageLoadStrategy: "none" })
    .build();
  const frame = driver.manage().window();
  const toolbar =
    (await frame.getRect()).height - (await driver.executeScript("return innerHeight"));
  await frame.setRect({ width, height: height + toolbar });

  return {
    // This build of the driver has no touch input.
    pointerType: "mouse",
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    act: (source) => driver.execute(new Command(Name.ACTIONS).setParameter("actions", [source])),
    screenshot: () => screenshotOf(driver),
    run: (expression) => driver.executeScript(`return ${expression}`),
    close: () => driver.quit(),
  };
}
