// Python's interpreter gives the condition of a `while` the line on which its loop ends. A puzzle shows
// the running line, so this finds the line that a pupil expects.

/** `code` is a source without its comments and texts. The function takes a question's name and its reported line. */
export function questionLines(code: string): (name: string, line: number) => number {
  const lines = code.split("\n");
  const known = new Map<string, number>();
  const find = (name: string, line: number): number => {
    if (lines[line - 1]?.includes(name)) return line;
    const isLoop = (text: string): boolean =>
      text.trimStart().startsWith("while") && text.includes(name);
    return lines.slice(0, line).map(isLoop).lastIndexOf(true) + 1 || line;
  };
  return (name, line) => {
    const found = known.get(name + line) ?? find(name, line);
    known.set(name + line, found);
    return found;
  };
}
