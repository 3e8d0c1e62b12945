/** Replaces the characters that a file system could forbid or read as a path. */
export function fileName(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N} ()'-]+/gu, "_").trim();
}
