import * as fc from "fast-check";
import { expect } from "vitest";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { beasts } from "../../src/games/beasts/index.ts";
import { seated } from "../../src/sdk/game/viewers.ts";
import { LONGEST_REQUEST, splitRequests } from "../../src/sdk/game/wire.ts";
import { expectStorable, fuzz } from "./fuzz.ts";
import { texts } from "./inputs.ts";

const { wire } = beasts;
const NOW = "Wed, 06 Jun 2012 14:05:09 GMT";
/** The protocol has no message for a fault but this word. The order of the replies says which request it means. */
const REFUSAL = "Fehler";
const REPLY = /^(Ja|Nein|Fehler|0\.0|\d+x\d+|Wed Jun {2}6 14:05:09 2012)$/;

const streams = texts(
  [
    "Anmeldung moeglich?@Anmeldung!@Spielbeginn?@startdelay?@Weltgroesse?@7@?@",
    "13@ 24\r\n@-1@?@999999999@0@",
  ],
  { words: ["@"], longest: 500 },
);
const chunkLengths = fc.array(fc.integer({ min: 1, max: 80 }), { minLength: 1, maxLength: 5 });

/** Returns the requests of a stream that arrives in chunks of these lengths, in turn. */
function requestsIn(stream, lengths) {
  const requests = [];
  let pending = "";
  for (let start = 0, index = 0; start < stream.length; index++) {
    const end = start + lengths[index % lengths.length];
    const split = splitRequests(pending, stream.slice(start, end), wire.terminator);
    requests.push(...split.requests);
    [pending, start] = [split.pending, end];
    expect(pending.length).toBeLessThanOrEqual(LONGEST_REQUEST + 1);
  }
  return requests;
}

/** Returns the reply, if there is one. An answer is played as the beast's move in a round. */
function serve(match, request, isRegistered) {
  const state = isRegistered
    ? { status: "playing", seat: 0, open: false, view: match.view(seated(0)), level: match.level }
    : { status: "lobby", seat: null, open: true, view: null, level: null };
  const { reply, register, command } = wire.interpret(request, { ...state, now: NOW });
  if (register) expect([isRegistered, register(0)]).toEqual([false, "a"]);
  else if (reply !== undefined) expect(reply).toMatch(REPLY);
  else if (command !== null && !match.result) {
    match.send(0, command);
    match.step();
    expectStorable(match.state);
    const { text } = wire.announcement({ ...state, view: match.view(seated(0)) });
    expect(text).toMatch(/^[\d.]*;[^;@]*;[^@]*;$/);
  }
  return reply;
}

fuzz(
  "each request of the @ protocol is played or answered, however the stream is cut",
  fc.tuple(streams, chunkLengths, fc.boolean()),
  500,
  ([stream, lengths, isRegistered]) => {
    const requests = requestsIn(stream, lengths);
    expect(requests).toEqual(requestsIn(stream, [stream.length]));
    expect(requests).toHaveLength(stream.split(wire.terminator).length - 1);
    const match = new LocalMatch(beasts, {}, [{}, {}, {}], "fuzz");
    const replies = requests.map((request) => serve(match, request, isRegistered));
    return replies.length > 0 && !replies.includes(REFUSAL);
  },
);
