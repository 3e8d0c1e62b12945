/** These sentences explain what went wrong in a Python or JavaScript program. */
export const codeMessages = {
  "refusal.programmed": "A program plays this seat.",
  "refusal.code_syntax":
    "Line {line}: this is not written in a way that the language understands ({error}). Look at this line and the one before it.",
  "refusal.code_too_complex":
    "The program is too complex to be read. Look for a huge number, or for very deep nesting.",
  "refusal.code_curly_quotes": 'Line {line}: {found} is a curly quote. Write a straight one: ".',
  "refusal.code_unclosed_text":
    "Line {line}: the text that starts with {found} never ends. Add the second {found}.",
  "refusal.code_unclosed_bracket": "Line {line}: “{found}” is never closed. Add “{meant}”.",
  "refusal.code_extra_bracket":
    "Line {line}: “{found}” closes nothing. Delete it, or add the opening bracket.",
  "refusal.python_missing_colon": "Line {line}: put a colon (:) at the end of this line.",
  "refusal.python_lone_equals":
    "Line {line}: “=” gives a variable a value. To compare, write “==”.",
  "refusal.python_needs_block":
    "Line {line}: the lines that belong to this one must follow it, indented by four more spaces.",
  "refusal.python_needs_indent":
    "Line {line}: move this line to the right, four spaces further than the line with the colon above it.",
  "refusal.python_indentation":
    "Line {line}: the indentation does not fit. Line it up with the other lines of its block.",
  "refusal.python_lone_else":
    "Line {line}: “else” and “elif” must line up with their “if”, and “else” takes no condition.",
  "refusal.python_outside_function":
    "Line {line}: “return” belongs in a function. Indent it under its “def”.",
  "refusal.python_outside_loop":
    "Line {line}: “break” and “continue” belong in a loop. Indent this under its “for” or “while”.",
  "refusal.javascript_needs_brackets":
    "Line {line}: put brackets around the condition, as in if (x > 0).",
  "refusal.javascript_lone_equals":
    "Line {line}: “=” gives a variable a value. To compare, write “===”.",
  "refusal.javascript_declared_twice":
    "Line {line}: this name has been declared before. Leave out the second “let” or “const”.",

  "script.raised": "{error}",
  "script.out_of_fuel":
    "The program ran for too long, and lost this turn. Look for a loop that never ends.",
  "script.too_deep":
    "Functions called each other too deeply. A function that calls itself needs a case in which it stops.",
  "script.out_of_memory":
    "The program used too much memory in one go, and lost this turn. Look for a list or a text that grows without end.",
  "script.keeps_too_much":
    "The program's variables may hold {kilobytes} KB, so what this turn changed in them was taken back. Delete what you no longer need.",
  "script.crashed": "The program tried something that is not available here, and lost this turn.",
  "script.restarted":
    "The site was updated, so the program started again from its top, without its variables.",
  "script.no_longer_compiles":
    "The site was updated, and can no longer read this program. Open it in the editor.",
  "script.too_much_output": "Only the first {limit} lines that one turn prints are shown.",
  "script.no_function":
    "The program did nothing. It needs a function called “act”, which is called for each move.",
  "script.one_action":
    "“{word}” is a second action. “act” runs once a round and takes one action, so use if and else, or return after the first.",
  "script.text_for_word": "“{word}” got a text. Write the number without quotes.",
  "script.wrong_value":
    "“{word}” cannot use this value. Give it a number, or something that the game has given you.",
  "script.not_data":
    "This value cannot be passed to the game. Use numbers, texts, lists and dictionaries or objects.",
  "script.bad_command":
    "“act” returned {found}, which is no command. Return one from legal(), a list of them, or nothing.",
  "script.too_many_commands": "Only the first {limit} commands of one call are carried out.",
  "script.turn_too_long":
    "This turn reached the limit of {limit} calls of “act” or commands, so the turn was ended. Return nothing when you are done.",
  "script.refused": "The command {found} was refused. {reason}",
  "script.unknown_name":
    "“{name}” has no value yet. Give it one before this line, or put quotes around it if it is text.",
  "script.misspelt_name": "There is no “{name}”. Did you mean “{meant}”?",
  "script.hidden_word":
    "Your variable “{name}” hides the game's function of that name. Give the variable another name.",
  "script.needs_call":
    "A function is used as if it were its result. Put brackets after its name, as in energy().",
  "script.argument_count":
    "The function takes {wanted|# value|# values} in its brackets, but got {found}.",
  "script.python_needs_view": "“act” is given one value. Write “def act(view):”.",
  "script.index_range":
    "There is no item at this index. A list of 3 has the indexes 0, 1 and 2, and an empty one has none.",
  "script.zero_division": "This divides by zero. Check the number first.",
  "script.no_input": "Nobody can type an answer during a match. Use the view in place of input().",
  "script.python_text_plus_number":
    "A text and a number cannot be added. Write str(number), or int(text).",
  "script.python_text_compared": "A text and a number cannot be compared. Write int(text) first.",
  "script.python_none":
    "A value here is None. Is a “return” missing in a function, or did a search find nothing?",
  "script.python_needs_global":
    "To change “{name}” inside a function, write “global {name}” as the function's first line.",
  "script.python_needs_import": "Write “import {name}” at the top of the program.",
  "script.python_missing_key":
    "The dictionary has no key {name}. Check its spelling, or test it first with “in”.",
  "script.python_no_attribute":
    "A value of the type {type} has no “{name}”. Check the spelling. A dictionary is read with square brackets and quotes.",
  "script.python_not_callable":
    "A value of the type {type} is no function. Take away the round brackets, or rename a variable that hides a function.",
  "script.python_needs_range": "A number cannot be looped over. Write range(number).",
  "script.python_needs_whole":
    "This needs a whole number. Divide with // in place of /, or write int(…).",
  "script.python_immutable": "A text or a tuple cannot be changed. Make a new one, or use a list.",
  "script.python_not_a_number": "This text is not a number, so it cannot be turned into one.",
  "script.python_no_module":
    "“{name}” cannot be imported here. You have random, math, json, collections, itertools, heapq and re, among others.",
  "script.javascript_undefined":
    "A value here is undefined or null. Is an index too large, a name misspelt, or a “return” missing?",
  "script.javascript_not_function":
    "Something that is called here is no function. Check its spelling, and its capital letters.",
  "script.javascript_constant": "“{name}” is a constant. Declare it with “let” to change it.",
  "script.javascript_no_page":
    "“{name}” is not available here. A program has no clock, no network and no page.",
} as const;
