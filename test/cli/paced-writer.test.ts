import { afterEach, expect, test, vi } from "vitest";
import { PacedWriter } from "../../src/cli/bridge/paced-writer.ts";

afterEach(() => vi.useRealTimers());

function writer(writableLength = 0) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const written = [];
  const note = (what) => written.push([Math.round(performance.now()), what]);
  const socket = {
    writable: true,
    writableLength,
    write: note,
    end: () => note("end"),
    destroy: () => Object.assign(socket, { writable: false }),
  };
  return { written, socket, out: new PacedWriter(socket) };
}

test("messages never go back to back, replies go first, and only the latest view is kept", () => {
  const { written, out } = writer();
  out.reply("a@");
  out.announce("30;old;;@");
  out.announce("29;new;;@");
  out.reply("0.0@");
  out.end();
  vi.runAllTimers();
  expect(written).toEqual(
    [
      [0, "a@"],
      [30, "0.0@"],
      [180, "29;new;;@"],
      [181, "end"],
    ].map(([time, what]) => [expect.closeTo(time, -1), what]),
  );
});

test("a client that does not read is cut off", () => {
  const { written, socket, out } = writer(1 << 20);
  out.reply("Fehler@");
  expect([written, socket.writable]).toEqual([[], false]);
});
