// Moves text into and out of an interpreter's memory.
import { strFromU8, strToU8 } from "fflate";
import { Crash, type Instance } from "./interpreter.ts";

/** Returns the address and the length of a new string that ends in a zero byte. The caller must free it. */
export function allocateText(
  instance: Instance,
  malloc: string,
  text: string,
): [address: number, length: number] {
  const encoded = strToU8(text);
  const address = instance.call(malloc, encoded.length + 1);
  if (address === 0) throw new Crash("memory");
  instance.bytes.set(encoded, address);
  instance.bytes[address + encoded.length] = 0;
  return [address, encoded.length];
}

/** Without a length, the text ends at a zero byte. */
export function textAt(
  { bytes }: Instance,
  address: number,
  length = bytes.indexOf(0, address) - address,
): string {
  return strFromU8(bytes.subarray(address, address + length));
}

/** Reads the 32-bit word at an address. Outside the memory it is 0. */
export function wordAt({ words }: Instance, address: number): number {
  return words[address >>> 2] ?? 0;
}
