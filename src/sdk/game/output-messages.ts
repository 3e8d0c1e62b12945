/** These sentences say where a program's output comes from. Both boards and the engine use them. */
export const outputMessages = {
  "script.origin": "round {round}, line {line}",
  "script.origin.named": "{name}, round {round}, line {line}",
  "script.round": "round {round}",
  "script.at": "Line {line}: {text}",
} as const;
