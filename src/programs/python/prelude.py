# Runs a user's program for the host. Each request is a JSON list, and so is each answer.
# sandbox/requests.ts describes them.
import builtins
import gc
import io
import js
import json
import micropython
import random
import sys

FILE = "program.py"

send = js.host
plain_print = print
scope = {"__name__": "__main__"}
code = None
text_function = None


class Stop(BaseException):
    """The host has ended this call, because the turn is over or a word was used wrongly."""


def request(*parts):
    answer = json.loads(send(json.dumps(parts)))
    if not answer:
        raise Stop
    return answer[0]


def place():
    return micropython.pystack_use(), id(scope)


def noted_print(*values, sep=None, end=None, file=None, flush=False):
    sep, end = " " if sep is None else sep, "\n" if end is None else end
    request("print", place(), sep.join([str(value) for value in values]) + end)


def define_word(name, count):
    def word(*values):
        if len(values) != count:
            raise TypeError("%s() takes %d positional arguments but %d were given" % (name, count, len(values)))
        return request("word", place(), name, values[0] if values else None)

    setattr(builtins, name, word)


def load(source, words, function_name):
    global code, text_function
    text_function = function_name
    for name, count in words.items():
        define_word(name, count)
    code = compile(source, FILE, "exec")


def call_program(seed):
    global code
    if code:
        random.seed(seed)
        start, code = code, None
        exec(start, scope)
        request("started")
    if "act" in scope:
        return "commands", scope["act"](request("view"))
    if text_function in scope:
        return "reply", str(scope[text_function](request("text")))
    return "none", None


def report(error):
    """The last line of the program in the traceback is where the error happened."""
    if isinstance(error, RuntimeError) and "recursion" in str(error):
        # Printing hundreds of frames would use up the fuel.
        return request("error", 0, "RuntimeError", str(error))
    printed = io.StringIO()
    try:
        sys.print_exception(error, printed)
        message = str(error)
    except MemoryError:
        raise
    except Exception:
        # The error's own __str__ has failed.
        message = ""
    marker = 'File "%s", line ' % FILE
    lines = [row.split(marker)[1].split(",")[0] for row in printed.getvalue().split("\n") if marker in row]
    request("error", int(lines[-1]) if lines else 0, type(error).__name__, message)


def main():
    try:
        job = request("job")
        if job[0] == "load":
            load(*job[1:])
        else:
            request(*call_program(job[1]))
    except (Stop, SystemExit):
        pass
    except BaseException as error:
        report(error)
    # This takes effect when main returns, because the collector cannot see WebAssembly's own stack.
    gc.collect()


builtins.print = noted_print
builtins.legal = lambda: request("legal")
builtins.level = lambda: request("level")
hide_modules("uctypes", "js", "jsffi", "vfs", "uos", "uselect", "utime", "_asyncio", "framebuf")
del js
gc.collect()
