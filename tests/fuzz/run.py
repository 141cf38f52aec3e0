"""Fuzzes with atheris: `make fuzz`, or in tests/ `python -m fuzz.run FOLDER SECONDS [TARGET ...]`.

A target is a module with `samples()` and `exercise(data)`, which raises if it finds a fault. The
targets share the seconds. Hypothesis drives the same ones in test_targets.py.
"""

import subprocess
import sys
import warnings
from importlib import import_module
from pathlib import Path

TARGETS = ("readers", "pictures", "markdown", "rules", "results", "studio")
TRACED = ["cwkit", "cwkit_plugins", "markdown_it", "mdit_py_plugins", "tomllib"]


def fuzz(name, folder, seconds):
    import atheris

    warnings.filterwarnings("ignore", module="PIL")  # as the command does
    with atheris.instrument_imports(include=TRACED):
        target = import_module(f"{__package__}.{name}")
        corpus = Path(folder, name)
        corpus.mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(target.samples()):
            (corpus / f"sample-{number}").write_bytes(content)
        options = [f"-artifact_prefix={corpus}-", "-max_len=8000", "-timeout=20"]
        atheris.Setup([name, *options, f"-max_total_time={seconds}", str(corpus)], target.exercise)
        atheris.Fuzz()


def main(folder, seconds, *names):
    if len(names) == 1:
        fuzz(names[0], folder, seconds)
    names = names or TARGETS
    share = str(max(1, int(seconds) // len(names)))
    # libFuzzer ends its process when it is done.
    runs = [subprocess.call([sys.executable, "-m", __spec__.name, folder, share, x]) for x in names]
    sys.exit(any(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
