// This is the protocol of the original server (Hochschule Augsburg, 2012). Its clients rely on
// every byte.
import {
  LONGEST_REQUEST,
  type Meaning,
  type Wire,
  type WireState,
} from "../../../sdk/game/wire.ts";
import { commandFor, readAnswer } from "./moves.ts";
import type { BeastsTypes, View } from "./types.ts";
import { letterOf } from "./world.ts";

export const TERMINATOR = "@";
export const REGISTER = "Anmeldung!";
const ERROR = "Fehler";

/** Formats a time in UTC as C's `ctime` does, such as `Wed Jun  6 14:05:09 2012`. */
function ctime(time: string): string {
  const [weekday, day, month, year, clock] = time.split(/,? /);
  return `${weekday} ${month} ${String(Number(day)).padStart(2)} ${clock} ${year}`;
}

function interpret(text: string, state: WireState<BeastsTypes>): Meaning<BeastsTypes> {
  if (text.length > LONGEST_REQUEST) return { reply: ERROR };
  const { open, view, level, now } = state;
  const answer = readAnswer(text);
  if (answer !== null)
    return { command: view?.beast?.sight ? commandFor(view.round, answer) : null };
  switch (text.trim()) {
    case "Anmeldung moeglich?":
      return { reply: open ? "Ja" : "Nein" };
    case REGISTER:
      return open ? { register: letterOf } : { reply: ERROR };
    // A start is never scheduled, because a match starts when it is full or when its host says so.
    case "Spielbeginn?":
      return { reply: ctime(now) };
    case "startdelay?":
      return { reply: "0.0" };
    case "Weltgroesse?":
      return { reply: level ? `${level.size}x${level.size}` : ERROR };
    default:
      return { reply: ERROR };
  }
}

/**
 * Returns the message that a beast is sent in a round, or the final one if the view holds the last
 * worlds.
 */
export function messageFor({ beast, arena, worlds }: View): string {
  if (worlds) return `${[beast?.energy, "Ende", ...Object.values(worlds)].join(";")};`;
  const world = arena?.world ?? "";
  return beast?.sight ? `${beast.energy};${beast.sight};${world};` : `;;${world};`;
}

export const wire: Wire<BeastsTypes> = {
  terminator: TERMINATOR,
  interpret,
  announcement: ({ view, status }) =>
    view && { key: status === "over" ? status : String(view.round), text: messageFor(view) },
};
