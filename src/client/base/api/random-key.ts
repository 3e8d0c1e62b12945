/**
 * Returns 128 random bits in hexadecimal. `crypto.randomUUID` is missing over plain HTTP, as on a school
 * network.
 */
export function randomKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
