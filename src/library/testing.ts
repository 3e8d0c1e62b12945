// matchstick/testing. Whatever this exports must keep working in every later release.
export { contractTests } from "./testing/contract.ts";
export type { Probe } from "./testing/samples.ts";
export { TestMatch, type TestSetup } from "./testing/test-match.ts";
