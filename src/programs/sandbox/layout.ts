// The fixed sizes of an interpreter's memory. The stack lies at its end.

/** This is the size of a page in WebAssembly. */
export const PAGE_BYTES = 64 * 1024;
export const STACK_BYTES = 3 * PAGE_BYTES;
export const MEMORY_BYTES = 32 * PAGE_BYTES + STACK_BYTES;

/** A range of addresses includes its start and excludes its end. */
export type Range = [start: number, end: number];
