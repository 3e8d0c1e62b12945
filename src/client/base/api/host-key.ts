// A site can require a key from everyone who creates a match, a class or a profile.

import { t } from "../../../sdk/board/text/catalogue.ts";
import { readEntry, writeEntry } from "../storage/entries.ts";
import { ApiError, type Ask, api } from "./request.ts";

export function hostKeyHeader(): Record<string, string> {
  return { "X-Host-Key": encodeURIComponent(readEntry<string>("hostKey") ?? "") };
}

/** Creates something. On a site with a host key, asks for that key once and keeps it. */
export async function createWithHostKey<T>(url: string, ask: Ask): Promise<T> {
  const headers = { ...ask.headers, ...hostKeyHeader() };
  try {
    return await api<T>(url, { ...ask, headers });
  } catch (error) {
    const lacksKey = error instanceof ApiError && error.body.code === "host_key_required";
    const typed = lacksKey ? prompt(t("setup.hostKey")) : null;
    if (!typed) throw error;
    writeEntry("hostKey", typed.trim());
    return createWithHostKey(url, ask);
  }
}
