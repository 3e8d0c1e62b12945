// A site can require a key from everyone who creates a match, a class or a profile.

import { t } from "../../../sdk/board/text/catalogue.ts";
import { readEntry, writeEntry } from "../storage/entries.ts";
import { ApiError } from "./api-error.ts";

export function hostKeyHeader(key = readEntry<string>("hostKey")): Record<string, string> {
  return { "X-Host-Key": encodeURIComponent(key ?? "") };
}

/** Runs a request that creates something. If the site needs a host key, it asks the user once and stores the key. */
export async function withHostKey<T>(
  create: (headers: Record<string, string>) => Promise<T>,
): Promise<T> {
  try {
    return await create(hostKeyHeader());
  } catch (error) {
    const lacksKey = error instanceof ApiError && error.body.code === "host_key_required";
    const typed = lacksKey ? prompt(t("setup.hostKey")) : null;
    if (!typed) throw error;
    writeEntry("hostKey", typed.trim());
    return withHostKey(create);
  }
}
