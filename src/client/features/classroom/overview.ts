import { useState } from "preact/hooks";
import type { Overview } from "../../../engine/api/types.ts";
import type { ClassClient } from "./class-client.ts";
import { usePoll } from "./use-poll.ts";

/** Polls who is present and how the matches stand. */
export function useOverview(client: ClassClient): Overview {
  const [overview, setOverview] = useState<Overview>({
    present: {},
    reports: {},
    failing: [],
    heavy: [],
  });
  usePoll(client, () => client.call("POST /api/classes/{code}/overview").then(setOverview));
  return overview;
}
