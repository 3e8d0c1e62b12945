// Adds a check of the time to each loop of a JavaScript program, so that an endless one names its line.
import { parser } from "@lezer/javascript";

const LOOPS = ["ForStatement", "WhileStatement", "DoStatement"];

/**
 * Returns the source with the same lines. Each loop's body first calls `__guard`, which worker-main.ts
 * defines, with the loop's line and the number of loops around it.
 */
export function withLoopGuards(source: string): string {
  const insertions: [offset: number, text: string][] = [];
  let depth = 0;
  let isValid = true;
  parser.parse(source).iterate({
    enter({ node, name, type, from }) {
      if (type.isError) isValid = false;
      if (!LOOPS.includes(name)) return;
      const body = name === "DoStatement" ? node.getChild("Statement") : node.lastChild;
      const line = source.slice(0, from).split("\n").length;
      if (body) insertions.push([body.from, `{__guard(${line},${depth});`], [body.to, "}"]);
      depth++;
    },
    leave({ name }) {
      if (LOOPS.includes(name)) depth--;
    },
  });
  // The browser reports a syntax error better in the text as it was written.
  if (!isValid) return source;
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [offset, added]) => text.slice(0, offset) + added + text.slice(offset), source);
}
