// Defines what a game's board, option fields and pages can ask of the site around them.

import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Result } from "../game/contract.ts";
import type { Fields } from "../game/json.ts";
import type { ProgramEditorProps } from "./programs/contract.ts";
import type { Sound } from "./sound/cues.ts";

/**
 * Stores JSON values by name. Names that start with `campaign:` or `program:` belong to the player's
 * profile and follow it to their other devices. All other names stay on this device. Include the
 * game's id in each name, as in `campaign:realms:won:3`.
 */
export interface PlayerStorage {
  /** A component that calls `get` or `names` renders again when values arrive from another device. */
  get<T>(name: string): T | null;
  names(prefix: string): string[];
  /** Null deletes the value. */
  set(name: string, value: unknown): void;
  /** Sends the profile's changes now. Otherwise they are sent after a few seconds. */
  sync(): Promise<void>;
}

export interface BotMatch {
  game: string;
  options: unknown;
  /**
   * This lists each bot's difficulty. The player has seat 0, and the bots have the seats after it.
   */
  bots: string[];
}

/** A snapshot is a match as the player's seat sees it. */
export interface MatchSnapshot<View> {
  seat: number | null;
  view: View | null;
  result: Result | null;
}

export interface Platform {
  storage: PlayerStorage;
  /** Starts a match against bots, opens its page and resolves with its id. */
  startMatch(match: BotMatch): Promise<string>;
  readMatch<View>(id: string): Promise<MatchSnapshot<View>>;
  /** Plays a sound that belongs to no event, such as `select`, if sound is on. */
  playSound(sound: Sound): void;
  /** Lists the profiles on this device. `describe` makes a line for each from its stored values. */
  ProfileSwitcher: ComponentType<{ describe?(values: Fields): string }>;
  /** Covers the page with the program editor for as long as it is rendered. */
  ProgramEditor: ComponentType<ProgramEditorProps>;
}

export const PlatformContext = createContext<Platform | null>(null);

export function usePlatform(): Platform {
  const platform = useContext(PlatformContext);
  if (!platform) throw new Error("usePlatform was called outside of a PlatformContext.");
  return platform;
}
