// The syntax of every game's programs. `options` holds the running game's words and the limits;
// tree.ts describes what is built.
{
  const { words, reserved, deepest, refuse } = options;
  let depth = 0;
  let line = 1;
  let counted = 0;

  // Statements start in source order, so each line break is counted once.
  function lineAt(position) {
    for (; counted < position; counted++) if (input[counted] === "\n") line++;
    return line;
  }
  const enter = () => ++depth <= deepest || refuse("script_too_deep", offset(), { limit: deepest });
  const leave = (node) => (depth--, node !== null);
  const chain = (first, rest) => (rest.length === 0 ? first : { kind: "chain", first, rest });
}

// A procedure that does not parse is reported where it goes wrong, and not as a late one.
Program = _ procedures:Procedure* !("def" End) body:Statement* { return { procedures, body }; }

Procedure = "def" End name:Name Colon body:Statement { return { name, body }; }

Statement
  = Block
  / line:Line node:Simple { return { ...node, line }; }

Line = "" { return lineAt(offset()); }

Block = "{" Enter _ body:Statement* closed:"}"? &{ return leave(closed); } _ { return { kind: "block", body }; }

Inner = Enter @node:Statement? &{ return leave(node); }

// The braces of a body do not count as a second level of nesting.
Body = Colon @(Block / Inner)

Simple
  = "if" End test:Expression yes:Body no:("else" End @Body)? { return { kind: "if", test, yes, no }; }
  / "while" End test:Expression body:Body { return { kind: "while", test, body }; }
  / "print" End value:Expression Semicolon { return { kind: "print", value }; }
  / "invoke" End name:Name Semicolon { return { kind: "invoke", name }; }
  / "break" End Semicolon { return { kind: "break" }; }
  / "def" End { refuse("script_late_def", offset()); }
  / name:Name ":=" _ value:Expression Semicolon
    { return { kind: "assign", name, value }; }
  / word:Word &{ return words.actions[word] === 0; } _ Semicolon
    { return { kind: "act", word, value: null }; }
  / word:Word &{ return words.actions[word] === 1; } _ value:Expression Semicolon
    { return { kind: "act", word, value }; }
  / name:Word _ &":=" &{ return reserved.has(name); } { refuse("script_reserved", offset(), { name }); }
  / name:Name ![:=] { refuse("script_unknown_word", offset(), { name }); }

Expression = first:Comparison rest:(@("&&" / "||") _ @Comparison)* { return chain(first, rest); }
Comparison = first:Sum rest:(@("<=" / ">=" / "==" / "!=" / "<" / ">") _ @Sum)* { return chain(first, rest); }
Sum = first:Product rest:(@[+-] _ @Product)* { return chain(first, rest); }
Product = first:Operand rest:(@[*/] _ @Operand)* { return chain(first, rest); }

Deeper = Enter @node:Operand? &{ return leave(node); }
Bracketed = "(" Enter _ @node:Expression? &{ return leave(node); } ")" _

Operand
  = operator:[!+-] _ operand:Deeper { return { kind: "unary", operator, operand }; }
  / Bracketed
  / operator:("sqrt" / "sin" / "cos") End operand:Bracketed
    { return { kind: "unary", operator, operand }; }
  / value:(Number / Constant) _ { return { kind: "constant", value }; }
  / "self" End { return { kind: "self" }; }
  / word:Word &{ return words.operators.includes(word); } _ operand:Deeper
    { return { kind: "ask", word, operand }; }
  / word:Word &{ return words.values.includes(word); } _ { return { kind: "ask", word, operand: null }; }
  / name:Name { return { kind: "variable", name }; }

Constant = "true" End { return true; } / "false" End { return false; } / "null" End { return null; }
Number "number" = [0-9]+ ("." [0-9]+)? { return Number(text()); }
Name "name" = @name:Word &{ return !reserved.has(name); } _
Word "word" = $([\p{L}]u [\p{L}0-9_]u*)

Enter = "" { enter(); }
End = ![\p{L}0-9_]u _
Colon = (":" !"=" _)?
Semicolon = ";" _
_ "space" = ([ \t\n\f\u00a0] / "//" [^\n]*)*
