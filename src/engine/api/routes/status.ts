// The route for whoever runs a site.
import { z } from "zod";
import type { RouteTable } from "../route.ts";

const usage = z.object({
  rows: z.number().describe("Rows written"),
  objectRequests: z.number(),
  workerRequests: z.number(),
  awake: z.number().describe("Seconds that objects were awake"),
});

export const fault = z.object({
  where: z.string().describe("As in the log"),
  detail: z.string().describe("The start of the error and its stack, without ids or tokens"),
  count: z.int(),
  firstAt: z.number(),
  lastAt: z.number(),
});

export const STATUS_ROUTES = {
  "GET /api/status": {
    summary: "Today's estimated use of each quota, and recent faults. It needs X-Host-Key",
    reply: z.object({
      quotasApply: z.boolean().describe("False under `matchstick serve`"),
      used: usage,
      quotas: usage.describe("The free plan's"),
      resetsAt: z.number(),
      faults: z.array(fault).describe("The latest first"),
    }),
  },
} satisfies RouteTable;
