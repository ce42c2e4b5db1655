"""Runs an agent written for Kaggle's ConnectX: python3 python.py FILE SEED.

Descriptor 3 brings one question a line and takes the answers, so the agent may print what it likes.
"""

import importlib.machinery
import inspect
import json
import numbers
import os
import random
import sys
import traceback
import types

MODULE = "__agent__"


class Record(dict):
    """Answers to attributes and to keys."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.__dict__ = self

    def __reduce__(self):
        return Record, (dict(self),)


def seed_numpy(module, seed):
    """Seeds numpy.random, and each generator that default_rng() makes without a seed."""
    module.seed(seed)
    if hasattr(module, "default_rng"):
        make, seeds = module.default_rng, module.SeedSequence(seed)
        module.default_rng = lambda seed=None: make(seeds.spawn(1)[0] if seed is None else seed)


class NumpySeeder:
    """An import hook, since an agent may import numpy at any time, and importing it for every agent is slow."""

    def __init__(self, seed):
        self.seed = seed

    def find_spec(self, name, path, target=None):
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec:
            run = spec.loader.exec_module

            def run_and_seed(module):
                run(module)
                seed_numpy(module, self.seed)

            spec.loader.exec_module = run_and_seed
        return spec


def load(path, seed):
    """The callables that the file defines, by name and in order."""
    sys.path[0] = os.path.dirname(path)
    sys.argv = [path]
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    sys.meta_path.insert(0, NumpySeeder(seed))
    random.seed(seed)
    exec(code, vars(module))
    # The file may have seeded these from the clock as it loaded.
    random.seed(seed + 1)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed + 1)
    return {name: value for name, value in vars(module).items() if callable(value)}


def likeness(name, function):
    """How much a function looks like an agent."""
    first = next(iter(inspect.signature(function).parameters), "")
    return first.startswith("obs") + ("agent" in name.lower())


def explain_choice(callables):
    """What to tell the author when the last callable fails, if it does not look like the agent."""
    last = list(callables)[-1]
    own = [name for name, value in callables.items() if inspect.isfunction(value) and value.__module__ == MODULE]
    meant = max(reversed(own), key=lambda name: likeness(name, callables[name]), default=last)
    is_class = inspect.isclass(callables[last])
    if meant == last and not is_class:
        return None
    rule = f"By Kaggle's rule the agent is the file's last callable, which is {'the class ' * is_class}{last}."
    if meant == last:
        return f"{rule} End the file with a function that returns a column."
    return f"{rule} If you meant the function {meant}, move it to the end."


def count_arguments(agent):
    if inspect.isclass(agent):
        return 2
    kinds = [parameter.kind for parameter in inspect.signature(agent).parameters.values()]
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return 2
    return sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)


def is_whole(answer):
    return isinstance(answer, numbers.Real) and not isinstance(answer, bool) and answer % 1 == 0


def describe(answer):
    return str(int(answer)) if is_whole(answer) else " ".join(repr(answer).split())[:100] or "nothing"


def main():
    os.set_inheritable(3, False)
    path, advice = sys.argv[1], None
    try:
        callables = load(path, int(sys.argv[2]))
        if not callables:
            sys.exit("The file defines no function.")
        agent, advice = list(callables.values())[-1], explain_choice(callables)
        count = count_arguments(agent)
        os.write(3, b"ready\n")
        for line in os.fdopen(3, "rb"):
            observation, configuration = json.loads(line)
            answer = agent(*[Record(observation), Record(configuration, __raw_path__=path)][:count])
            if advice and not is_whole(answer):
                raise TypeError(f"{describe(answer)} is not a column")
            os.write(3, f"{describe(answer)}\n".encode())
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename == __file__:
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace)
        if advice:
            print(advice, file=sys.stderr)
        # Without waiting for the agent's threads.
        os._exit(1)


main()
