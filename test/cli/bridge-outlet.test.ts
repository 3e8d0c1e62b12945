import { afterEach, expect, test, vi } from "vitest";
import { Outlet } from "../../src/cli/bridge-outlet.ts";

afterEach(() => vi.useRealTimers());

function outlet(writableLength = 0) {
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
  return { written, socket, out: new Outlet(socket) };
}

test("messages never go back to back, replies go first, and only the latest view is kept", () => {
  const { written, out } = outlet();
  out.reply("a@");
  out.news("30;old;;@");
  out.news("29;new;;@");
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
  const { written, socket, out } = outlet(1 << 20);
  out.reply("Fehler@");
  expect([written, socket.writable]).toEqual([[], false]);
});
