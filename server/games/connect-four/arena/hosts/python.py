"""Runs an agent written for Kaggle's ConnectX: python3 python.py FILE SEED.

Descriptor 3 brings one question a line and takes the answers, so the agent may print what it likes.
"""

import importlib.util
import inspect
import json
import numbers
import os
import random
import sys
import traceback
import types


class Record(dict):
    """Answers to attributes and to keys."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.__dict__ = self

    def __reduce__(self):
        return Record, (dict(self),)


def seed_libraries(seed):
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


def load(path, seed):
    """The last callable that the file defines."""
    sys.path[0] = os.path.dirname(path)
    sys.argv = [path]
    module = sys.modules["__agent__"] = types.ModuleType("__agent__")
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    # The file may draw numbers as it loads.
    if "numpy" in code.co_names and importlib.util.find_spec("numpy"):
        importlib.import_module("numpy")
    seed_libraries(seed)
    exec(code, vars(module))
    seed_libraries(seed + 1)
    callables = [value for value in vars(module).values() if callable(value)]
    if not callables:
        sys.exit("The file defines no function.")
    return callables[-1]


def count_arguments(agent):
    kinds = [parameter.kind for parameter in inspect.signature(agent).parameters.values()]
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return 2
    return sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)


def describe(answer):
    is_number = isinstance(answer, numbers.Real) and not isinstance(answer, bool)
    if is_number and answer % 1 == 0:
        return str(int(answer))
    return " ".join(repr(answer).split())[:100] or "nothing"


def main():
    os.set_inheritable(3, False)
    agent = load(sys.argv[1], int(sys.argv[2]))
    count = count_arguments(agent)
    os.write(3, b"ready\n")
    for line in os.fdopen(3, "rb"):
        answer = agent(*[Record(part) for part in json.loads(line)][:count])
        os.write(3, f"{describe(answer)}\n".encode())


try:
    main()
except Exception as error:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)
    # Without waiting for the agent's threads.
    os._exit(1)
