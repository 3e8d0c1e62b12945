import { recall, remember } from "./stored.ts";

/** What this device holds of one match. */
export interface Keys {
  token?: string;
  hostToken?: string;
}

export function keysFor(id: string): Keys {
  return recall<Keys>(`match:${id}`) ?? {};
}

export function saveKeys(id: string, keys: Keys): void {
  remember(`match:${id}`, { ...keysFor(id), ...keys });
}
