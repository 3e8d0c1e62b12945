import { outputMessages } from "../../../sdk/game/output-messages.ts";

/** The engine adds these to the messages of every game that has programs. */
export const scriptMessages = {
  "refusal.script_expected":
    "Line {line}, column {column}: expected {expected}, but found {found}.",
  "refusal.script_unknown_word":
    "Line {line}, column {column}: “{name}” is no action. Expected “:=” after a variable, or “invoke” before a procedure.",
  "refusal.script_reserved":
    "Line {line}, column {column}: “{name}” is a word of the language. Expected another name.",
  "refusal.script_lone_equals":
    "Line {line}, column {column}: expected “:=” to assign or “==” to compare, but found “=”.",
  "refusal.script_late_def":
    "Line {line}, column {column}: expected a statement, but found “def”. Procedures go at the top.",
  "refusal.script_old_dialect":
    "Line {line}, column {column}: “{name}” belongs to the older, typed dialect. This language has no declarations, foreach, do, then or skip.",
  "refusal.script_misspelt":
    "Line {line}, column {column}: “{found}” is not in this language. Did you mean “{meant}”?",
  "refusal.script_dash":
    "Line {line}, column {column}: “{found}” is a dash, not a minus. Write “-”.",
  "refusal.script_full_width":
    "Line {line}, column {column}: “{found}” is a full-width character. Switch the keyboard to English, and write “{meant}”.",
  "refusal.script_invisible":
    "Line {line}, column {column}: there is an invisible character here ({found}). Delete it.",
  "refusal.script_comment":
    "Line {line}, column {column}: comments start with “//”, not with “{found}”.",
  "refusal.script_decimal_comma":
    "Line {line}, column {column}: a number has a point, not a comma. Write “{meant}”.",
  "refusal.script_too_deep":
    "Line {line}, column {column}: this is nested more than {limit} levels deep.",
  "refusal.script_too_large": "The program is over the limit of {kilobytes} KB.",

  "script.expected.value": "a value",
  "script.expected.semicolon": "“;”",
  "script.expected.opening": "“(”",
  "script.expected.closing": "“)”",
  "script.expected.brace": "a statement or “}”",
  "script.expected.statement": "a statement",
  "script.expected.assignment": "“:=”",
  "script.expected.name": "a name",
  "script.end": "the end of the program",

  ...outputMessages,
  "script.unassigned": "The variable “{name}” has no value yet.",
  "script.assigns_procedure": "“{name}” is a procedure, so it cannot be given a value.",
  "script.unknown_procedure": "There is no procedure called “{name}”.",
  "script.stray_break": "“break” is outside every loop and procedure.",
  "script.wrong_type": "“{word}” needs {wanted}, but got {found}.",
  "script.not_finite": "The result is not a finite number. Did you divide by zero?",
  "script.too_many_calls": "Procedures were invoked more than {limit} deep.",
  "script.too_long": "Paused after {limit} statements. It carries on here next time.",
  "script.too_heavy": "Paused after {limit} calculations. It carries on here next time.",
  "script.too_much_work":
    "Paused after very many searches and actions. It carries on here next time.",
  "script.no_action": "The program ran to its end again and again, and never reached an action.",
  "script.too_many_variables": "More than {limit} variables have a value.",
  "script.too_many_objects": "The variables hold more than {limit} different objects.",
  "script.type.number": "a number",
  "script.type.boolean": "true or false",
  "script.type.null": "null",
  "script.type.object": "an object",

  "word.def": "def name: { … } defines a procedure, at the top of the program.",
  "word.invoke": "invoke name; runs a procedure.",
  "word.break": "break; leaves the nearest loop or procedure.",
  "word.print": "print x; shows a value to you alone.",
  "word.if": "if x > 0: { … } runs something only when a condition is true.",
  "word.else": "else: { … } runs when the condition of the if before it is false.",
  "word.while": "while x > 0: { … } repeats for as long as a condition is true.",
  "word.true": "Yes.",
  "word.false": "No.",
  "word.null": "Nothing.",
  "word.self": "The one that runs this program.",
  "word.sqrt": "sqrt(x) is the square root.",
  "word.sin": "sin(x) is the sine of an angle in radians.",
  "word.cos": "cos(x) is the cosine of an angle in radians.",
} as const;
