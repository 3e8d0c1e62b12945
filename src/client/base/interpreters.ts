// A browser downloads an interpreter when it is first needed. Only a web worker may compile one.
import type { CodeLanguage } from "../../sdk/game/programs.ts";

const loaded: Partial<Record<CodeLanguage, WebAssembly.Module>> = {};
const loading: Partial<Record<CodeLanguage, Promise<WebAssembly.Module>>> = {};

/** Call this with the interpreter's address before a program of its language is checked or run. */
export async function loadBinary(language: CodeLanguage, url: string): Promise<void> {
  if (loaded[language]) return;
  loading[language] ??= WebAssembly.compileStreaming(fetch(url)).finally(() => {
    delete loading[language];
  });
  loaded[language] = await loading[language];
}

export function binaryOf(language: CodeLanguage): WebAssembly.Module {
  const binary = loaded[language];
  if (!binary) throw new Error(`The interpreter of ${language} has not been loaded`);
  return binary;
}
