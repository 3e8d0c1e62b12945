// What the page and the server both know of the file that a class is exported to.
import { CLASS_LIMITS } from "./limits.ts";

export const CLASS_FILE = { format: "matchstick-class", version: 1 } as const;

/** The file's lists, in the order in which they are imported, with the most entries that one request may hold. */
export const FILE_LISTS = {
  pupils: CLASS_LIMITS.pupils,
  tasks: CLASS_LIMITS.costlyGoals,
  rounds: 50,
  programs: 4,
  progress: 2000,
  attempts: 500,
} as const;

export type FileList = keyof typeof FILE_LISTS;
