import { at } from "../../../sdk/game/json.ts";

const EPOCHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** Returns the key of the message that names an epoch. */
export function epochKey(epoch: number): `epoch.${(typeof EPOCHS)[number]}` {
  return `epoch.${at(EPOCHS, epoch)}`;
}
