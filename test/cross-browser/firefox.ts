// Drives Firefox over WebDriver BiDi, which it speaks without a separate driver.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import BiDi from "selenium-webdriver/bidi/index.js";
import { startProgram } from "./program.ts";

/** No setting turns off all of Firefox's own requests. They go to this proxy, which loopback bypasses. */
async function startRefusingProxy() {
  const proxy = createServer((_, response) => response.writeHead(403).end());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy.unref().address().port;
}

async function writePreferences(profile) {
  const port = await startRefusingProxy();
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.push.connection.enabled": false,
    "intl.accept_languages": "en-GB",
    // The pointer is reported as a finger, and scroll bars lie over the page, as on a phone.
    "ui.primaryPointerCapabilities": 1,
    "ui.allPointerCapabilities": 1,
    "ui.useOverlayScrollbars": 1,
    "dom.w3c_touch_events.enabled": 1,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
}

async function addressIn(output) {
  for await (const line of createInterface({ input: output })) {
    const address = /BiDi listening on (\S+)/.exec(line)?.[1];
    if (!address) continue;
    output.resume();
    return address;
  }
  throw new Error("Firefox ended before it was ready");
}

export async function launchFirefox(home, viewport) {
  await writePreferences(home);
  const flags = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"];
  const firefox = await startProgram(process.env.FIREFOX ?? "firefox-esr", flags, home);
  const connection = new BiDi(`${await addressIn(firefox.stderr)}/session`);
  const send = async (method, params) => {
    const { result, error, message } = await connection.send({ method, params });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport });

  return {
    pointerType: "touch",
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    act: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    async run(expression) {
      const options = { expression, target: { context }, awaitPromise: true };
      const { result, exceptionDetails } = await send("script.evaluate", options);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    close: () => connection.close(),
  };
}
