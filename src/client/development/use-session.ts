// Keeps the panel's match through the reload that follows each save.
import { games } from "games:list";
import { useState } from "preact/hooks";
import { Problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { type Input, Session, type Setup } from "./session.ts";

const KEY = "matchstick:development";

interface Saved {
  setup: Setup;
  inputs: Input[];
  position: number;
}

interface Shown {
  setup: Setup;
  /** This is null if the set-up was refused. */
  session: Session | null;
  fault: string | null;
}

export interface Development extends Shown {
  restart(setup: Setup): void;
  /** Changes the session, and returns what went wrong or null. */
  change(action: (session: Session) => void): string | null;
}

export function gameOf({ game }: Pick<Setup, "game">): Game {
  return games.find(({ id }) => id === game) ?? at(games, 0);
}

export function firstSetup({ id, seats, options }: Game): Setup {
  return { game: id, seats: seats.min, options: JSON.stringify(options.parse({})), seed: "1" };
}

function faultOf(error: unknown): string {
  console.error(error);
  if (error instanceof Problem) return error.message;
  if (error instanceof SyntaxError)
    return `The options must be JSON, such as {"rounds": 3}. ${error.message}`;
  return `${String(error)}\nThe browser's console names the file and the line.`;
}

function opened({ setup, inputs, position }: Saved): Shown {
  let session: Session | null = null;
  try {
    session = new Session(gameOf(setup), setup);
    for (const input of inputs) session.play(input);
    session.position = position;
    return { setup, session, fault: null };
  } catch (error) {
    const place = session ? `Step ${session.moments.length} no longer works. ` : "";
    return { setup, session, fault: place + faultOf(error) };
  }
}

function save({ setup, session }: Shown): void {
  const saved: Saved = { setup, inputs: session?.inputs ?? [], position: session?.position ?? 0 };
  sessionStorage.setItem(KEY, JSON.stringify(saved));
}

export function useSession(): Development {
  const [shown, setShown] = useState(() => {
    const fresh = { setup: firstSetup(at(games, 0)), inputs: [], position: 0 };
    return opened(JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? fresh);
  });
  const show = (next: Shown): void => {
    save(next);
    setShown(next);
  };
  return {
    ...shown,
    restart: (setup) => show(opened({ setup, inputs: [], position: 0 })),
    change(action) {
      let fault: string | null = null;
      try {
        if (shown.session) action(shown.session);
      } catch (error) {
        fault = faultOf(error);
      }
      show({ ...shown, fault });
      return fault;
    },
  };
}
