// The Python and JavaScript programs that the benchmarks run.
import { readFileSync } from "node:fs";

export const CODE = {
  python: {
    title: "Python",
    ordinary: readFileSync("examples/beasts/forager.py", "utf8"),
    endless: "def act(view):\n    while True:\n        pass",
    hoarding:
      "import random\nkept = [0] * 7000\ndef act(view):\n    for _ in range(150):\n        kept[random.randrange(7000)] = random.getrandbits(29)",
  },
  javascript: {
    title: "JavaScript",
    ordinary: readFileSync("examples/beasts/forager.js", "utf8"),
    endless: "function act() { while (true); }",
    hoarding:
      "const kept = new Float64Array(5000);\nfunction act() { for (let n = 0; n < 600; n++) kept[Math.floor(Math.random() * 5000)] = Math.random(); }",
  },
};
