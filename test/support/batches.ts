// Helpers for tests that send many requests and count the answers.
import { randomBytes } from "node:crypto";

/** A token as a device would choose it. */
export const secret = () => randomBytes(16).toString("hex");

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** How many of the answers are not refusals. */
export const passed = (answers) => answers.filter(({ status }) => status < 400).length;
