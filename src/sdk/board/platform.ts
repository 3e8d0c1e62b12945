// Defines what a game's board and option fields can ask of the site around them.

import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ProgramEditorProps } from "./programs/contract.ts";
import type { Sound, SoundFile } from "./sound/cues.ts";

/**
 * Stores JSON values by name. Names that start with `program:` belong to the player's profile and
 * follow it to their other devices. All other names stay on this device. Include the game's id in each
 * name.
 */
export interface PlayerStorage {
  /** A component that calls `get` or `names` renders again when values arrive from another device. */
  get<T>(name: string): T | null;
  names(prefix: string): string[];
  /** Null deletes the value. */
  set(name: string, value: unknown): void;
}

export interface Platform {
  storage: PlayerStorage;
  /** Plays a sound that belongs to no event, such as `select` or an imported file, if sound is on. */
  playSound(sound: Sound | SoundFile): void;
  /** Covers the page with the program editor for as long as it is rendered. */
  ProgramEditor: ComponentType<ProgramEditorProps>;
}

export const PlatformContext = createContext<Platform | null>(null);

export function usePlatform(): Platform {
  const platform = useContext(PlatformContext);
  if (!platform) throw new Error("usePlatform was called outside of a PlatformContext.");
  return platform;
}
