import type { STATUS_ROUTES } from "../../engine/api/routes/status.ts";
import { FREE_QUOTA, usageFrom } from "../../engine/quota.ts";
import { STATUS_NAME, unreported } from "../platform/counting.ts";
import { jsonReply, unwrap } from "../platform/replies.ts";
import { callObject } from "../platform/stubs.ts";
import { sumTallies } from "../platform/tally.ts";
import { requireHostKey } from "./creation.ts";
import type { Handlers } from "./handler.ts";

export const statusHandlers: Handlers<typeof STATUS_ROUTES> = {
  async "GET /api/status"(call) {
    const { env } = call;
    await requireHostKey(call);
    const stored = unwrap(
      await callObject(env, env.STATUS, STATUS_NAME, "idempotent", async (one) => one.read()),
    );
    const { used, resetsAt, faults } = sumTallies([stored, unreported()], Date.now());
    return jsonReply({
      quotasApply: !env.LOCAL_FILES,
      used: usageFrom((quota) => Math.round(used[quota])),
      quotas: FREE_QUOTA,
      resetsAt,
      faults,
    });
  },
};
