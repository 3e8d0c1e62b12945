/** The puzzles of every game share these sentences. */
export const puzzleMessages = {
  "unit.sequence": "Sequence",
  "unit.sequence.about": "Give commands in the right order.",
  "unit.loops": "Loops",
  "unit.loops.about": "Find the pattern, and repeat it.",
  "unit.conditions": "Conditions",
  "unit.conditions.about": "Look first, and then decide.",
  "unit.variables": "Variables",
  "unit.variables.about": "Count, remember and calculate.",
  "unit.functions": "Functions and lists",
  "unit.functions.about": "Make commands of your own, and play round by round.",
  "unit.strategy": "Strategy",
  "unit.strategy.about": "Build a program for the arena.",
  "bonus.written": "Use “{word}” at most {count|once|# times} in your program.",
  "failure.too_large": "A puzzle's program may have {kilobytes} KB. Delete what you do not need.",
  "failure.no_action": "The program did nothing. Give it a command.",
  "failure.endless": "The program ran for too long. Look for a loop that never ends.",
  "failure.busy_round":
    "One round took too long. Look for a loop that never ends, or ask fewer questions.",
  "failure.out_of_memory": "The program used too much memory. Look for a loop that never ends.",
  "failure.not_offered": "“{word}” cannot be used in this puzzle.",
  "failure.too_many_actions": "After {limit} actions the goal was still not reached.",
  "failure.needs_act":
    "This puzzle calls your function “act” once a round. Put your commands inside it.",
} as const;
