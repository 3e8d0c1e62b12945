import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { publicUrl } from "../../base/api/site.ts";

/** Splits a code into two halves, which are easier to read and copy. */
export function formatCode(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}

/** Returns the site's origin for links, and the shortest address that pupils can type. */
export function useAddress(): { origin: string; typed: string } {
  const origin = useLoaded(() => publicUrl(""), []).value ?? location.origin;
  return { origin, typed: `${origin.replace(/^https?:\/\//, "")}/c` };
}
