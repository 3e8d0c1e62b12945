# Adds what a first Python course uses and MicroPython lacks. This runs once, when the interpreter is built.
import builtins
import collections
import itertools
import math
import random
import sys
import uctypes

# These are offsets in MicroPython's type objects: of two slots' numbers, and of the slots.
CALL_SLOT, METHODS_SLOT, SLOTS = 10, 19, 20
kept = []


def words_at(address, count=1):
    return uctypes.struct(address, {"words": (uctypes.ARRAY, uctypes.UINT32 | count)}).words


def slot_of(kind, offset):
    return words_at(id(kind) + SLOTS + 4 * (uctypes.bytes_at(id(kind) + offset, 1)[0] - 1))


def extend_type(kind, functions):
    """A built-in type is read-only to Python, so this replaces its table of methods in memory."""
    methods = dict(kind.__dict__)
    methods.update(functions)
    kept.append(methods)
    slot_of(kind, METHODS_SLOT)[0] = id(methods)


def add_module(name, *bases, **members):
    module = sys.modules[name] = type(name, (), {})()
    for base in bases:
        for key in dir(base):
            if key[0] != "_":
                setattr(module, key, getattr(base, key))
    for key, value in members.items():
        setattr(module, key, value)


def members_of(holder):
    return {key: value for key, value in holder.__dict__.items() if key[0] != "_"}


def hide_modules(*names):
    """Removes built-in modules from the interpreter's tables, so that no program can import them."""
    hidden = [id(__import__(name)) for name in names]
    count = 30000
    tables = words_at(65536, count)
    for index in range(1, count):
        if tables[index] in hidden and tables[index - 1] & 7 == 2:
            tables[index - 1] = tables[index] = 0
    for name in list(sys.modules):
        if id(sys.modules[name]) in hidden:
            del sys.modules[name]
    for name in ("uctypes", "words_at", "slot_of", "extend_type", "hide_modules"):
        del globals()[name]


ascii_upper, ascii_lower, ascii_alpha, plain_format = str.upper, str.lower, str.isalpha, str.format
LOWER, UPPER = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþœ", "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŒ"


def is_ascii(text):
    return len(text) == len(text.encode())


def exchanged(text, old, new):
    return text if is_ascii(text) else "".join([new[old.index(c)] if c in old else c for c in text])


def formatted(value, spec=""):
    """MicroPython ignores the comma for a number with decimals, and pads by bytes."""
    if "," not in spec or "." not in spec or not isinstance(value, (int, float)):
        return plain_format("{:" + spec + "}", value)
    layout, _, precision = spec.partition(",")
    whole, point, rest = plain_format("{:" + precision + "}", abs(value)).partition(".")
    text = ("-" if value < 0 else "") + plain_format("{:,}", int(whole)) + point + rest
    return plain_format("{:" + (">" if layout.isdigit() else "") + layout + "}", text)


class Text:
    def upper(self):
        return exchanged(ascii_upper(self), LOWER, UPPER).replace("ß", "SS")

    def lower(self):
        return exchanged(ascii_lower(self), UPPER, LOWER)

    def isalpha(self):
        return ascii_alpha(exchanged(self, LOWER + UPPER + "ß", "a" * 63))

    def casefold(self):
        return self.upper().lower()

    def capitalize(self):
        return self[:1].upper() + self[1:].lower()

    def title(self):
        return "".join([c.lower() if before.isalpha() else c.upper() for before, c in zip(" " + self, self)])

    def istitle(self):
        return self == self.title() != self.lower()

    def swapcase(self):
        return "".join([c.lower() if c == c.upper() else c.upper() for c in self])

    def isalnum(self):
        return self != "" and all([c.isalpha() or c.isdigit() for c in self])

    isnumeric = isdecimal = str.isdigit

    def ljust(self, width, fill=" "):
        return self + fill * (width - len(self))

    def rjust(self, width, fill=" "):
        return fill * (width - len(self)) + self

    def center(self, width, fill=" "):
        spare = max(0, width - len(self))
        return (fill * (spare // 2 + (spare & width & 1)) + self).ljust(width, fill)

    def zfill(self, width):
        sign = self[:1] if self[:1] in "+-" else ""
        return sign + self[len(sign) :].rjust(width - len(sign), "0")

    def removeprefix(self, start):
        return self[len(start) :] if self.startswith(start) else self

    def removesuffix(self, end):
        return self[: len(self) - len(end)] if self.endswith(end) else self

    def format(self, *values, **named):
        if ",." not in self or "{{" in self:
            return plain_format(self, *values, **named)
        parts, rest = self.split("{"), list(values)
        for index in range(1, len(parts)):
            field, _, after = parts[index].partition("}")
            key, _, spec = field.partition(":")
            key, _, conversion = key.partition("!")
            value = rest.pop(0) if key == "" else values[int(key)] if key.isdigit() else named[key]
            parts[index] = formatted(repr(value) if conversion == "r" else value, spec) + after
        return "".join(parts)


plain_sort = list.sort


def stable_sort(items, key=None, reverse=False):
    if key is None:
        return plain_sort(items, reverse=reverse)
    step = -1 if reverse else 1
    pairs = [(key(item), step * index) for index, item in enumerate(items)]
    plain_sort(pairs, reverse=reverse)
    items[:] = [items[step * pair[1]] for pair in pairs]


def stable_sorted(values, key=None, reverse=False):
    items = list(values)
    stable_sort(items, key, reverse)
    return items


def stepped_slice(sequence, part):
    items = list(sequence)[part]
    return "".join(items) if isinstance(sequence, str) else tuple(items)


class Chance:
    def shuffle(items):
        for last in range(len(items) - 1, 0, -1):
            other = random.randrange(last + 1)
            items[last], items[other] = items[other], items[last]

    def sample(values, k):
        items = list(values)
        if not 0 <= k <= len(items):
            raise ValueError("Sample larger than population or is negative")
        return [items.pop(random.randrange(len(items))) for _ in range(k)]

    def choices(values, weights=None, k=1):
        totals = list(itertools.accumulate(weights or [1] * len(values)))
        draws = [random.random() * totals[-1] for _ in range(k)]
        return [values[len([total for total in totals if total <= draw])] for draw in draws]

    def gauss(mu=0, sigma=1):
        return mu + sigma * math.sqrt(-2 * math.log(1 - random.random())) * math.cos(math.tau * random.random())


class Maths:
    def hypot(*sides):
        return math.sqrt(sum([side * side for side in sides]))

    def dist(one, other):
        return Maths.hypot(*[a - b for a, b in zip(one, other)])

    def gcd(*numbers):
        found = 0
        for number in numbers:
            while number:
                found, number = number, found % number
        return abs(found)

    def lcm(a, b):
        return a and b and abs(a * b) // Maths.gcd(a, b)

    def prod(numbers, start=1):
        for number in numbers:
            start *= number
        return start

    def perm(n, k):
        return Maths.prod(range(n - k + 1, n + 1)) if k <= n else 0

    def comb(n, k):
        return Maths.perm(n, k) // math.factorial(k)

    def isqrt(n):
        root = n
        while root * root > n:
            root = (root + n // root) // 2
        return root


class Statistics:
    def mean(values):
        items = list(values)
        total = sum(items)
        return total // len(items) if isinstance(total, int) and total % len(items) == 0 else total / len(items)

    def median(values):
        items = sorted(values)
        half = len(items) // 2
        return items[half] if len(items) % 2 else (items[half - 1] + items[half]) / 2

    def mode(values):
        return Counter(values).most_common(1)[0][0]


class Iteration:
    def product(*lists, repeat=1):
        rows = [()]
        for values in [list(one) for one in lists] * repeat:
            rows = [row + (value,) for row in rows for value in values]
        return iter(rows)

    def permutations(values, r=None):
        items = list(values)
        r = len(items) if r is None else r
        if r == 0:
            yield ()
            return
        for index, item in enumerate(items):
            for rest in Iteration.permutations(items[:index] + items[index + 1 :], r - 1):
                yield (item,) + rest

    def combinations(values, r):
        items = list(values)
        if r == 0:
            yield ()
            return
        for index, item in enumerate(items):
            for rest in Iteration.combinations(items[index + 1 :], r - 1):
                yield (item,) + rest


class defaultdict(dict):
    def __init__(self, default_factory=None, *values):
        super().__init__(*values)
        self.default_factory = default_factory

    def __getitem__(self, key):
        if key not in self:
            if not self.default_factory:
                raise KeyError(key)
            self[key] = self.default_factory()
        return self.get(key)


class Counter(dict):
    def __init__(self, values=()):
        super().__init__()
        self.update(values)

    def __getitem__(self, key):
        return self.get(key, 0)

    def __repr__(self):
        return "Counter(%r)" % dict(self.most_common())

    __str__ = __repr__

    def update(self, values):
        for key, count in values.items() if isinstance(values, dict) else [(one, 1) for one in values]:
            self[key] += count

    def most_common(self, count=None):
        return stable_sorted(self.items(), lambda pair: pair[1], True)[:count]

    def total(self):
        return sum(self.values())


class deque(list):
    """MicroPython's own needs a fixed length."""

    def __init__(self, values=(), maxlen=None):
        super().__init__()
        self.maxlen = maxlen
        for value in values:
            self.append(value)

    def __repr__(self):
        return "deque(%r)" % self[:]

    __str__ = __repr__

    def append(self, value):
        self.insert(len(self), value)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop(0)

    def appendleft(self, value):
        self.insert(0, value)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def popleft(self):
        return self.pop(0)


def no_files(*_, **__):
    raise OSError("There are no files here.")


def no_input(*_):
    raise EOFError("input")


extend_type(str, members_of(Text))
extend_type(list, {"sort": stable_sort})
builtins.sorted = stable_sorted
builtins.format = formatted
builtins.input = no_input
builtins.open = no_files
builtins.exit = builtins.quit = sys.exit
builtins.RecursionError = RuntimeError
builtins.UnboundLocalError = NameError
add_module("random", random, **members_of(Chance))
add_module("math", math, **members_of(Maths))
add_module("itertools", itertools, **members_of(Iteration))
add_module("statistics", **members_of(Statistics))
add_module("collections", collections, Counter=Counter, defaultdict=defaultdict, deque=deque)

# scripts/interpreters/micropython.ts reads these words.
hook = words_at(16, 5)
for index, word in enumerate([id(slice), id(str), id(tuple), id(stepped_slice), slot_of(type(stepped_slice), CALL_SLOT)[0]]):
    hook[index] = word
del hook
