// Helpers for classes, in tests that run inside workerd.
import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { createClass, member } from "../classroom.ts";
import { call, ok, viewer, wait } from "./workerd.ts";

const site = { call, ok, viewer };
export const newClass = (size) => createClass(site, size);
export const holderOf = ({ code }, token) => member(site, code, token);
export const classStub = ({ code }) => env.CLASSROOM.getByName(code);
export const evictClass = (group) => evictDurableObject(classStub(group));

export async function runClassAlarm(group) {
  const due = await runInDurableObject(classStub(group), (_, ctx) => ctx.storage.getAlarm());
  wait(Math.max(0, due - Date.now()));
  await runDurableObjectAlarm(classStub(group));
}
