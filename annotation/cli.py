"""The `perstime` command. Commands that work on files alone start without Django or a data folder."""

import argparse
import gc
import os
import sys
from importlib import import_module

from corpus.errors import Refusal

# Each is a module of annotation.commands with add_arguments(parser) and run(options), which returns the exit code.
FILE_COMMANDS = {
    "parse": "write CoNLL-U",
    "annotate": "propose events, times, signals and links",
    "relate": "predict the relation of each link",
    "train": "train the event tagger and the relation SVM",
    "evaluate": "score a system's files against gold ones",
    "agreement": "measure how far annotators agree",
    "validate": "list contradictions and other findings",
    "convert": "write another format",
    "install_encoder": "download an encoder for --encoder",
    "experiment": "run the relation paper's experiments",
    "baseline": "run the event paper's system and print its tables",
}
DATABASE_COMMANDS = {
    "serve": "run the web server and the workers",
    "worker": "run a worker alone",
    "import_corpus": "bring files into a project",
    "export_corpus": "write a project's finished documents",
    "retrain": "retrain a project's models",
    "install_stanza": "install Stanza's parser",
    "backup": "save everything to one file",
    "restore": "bring a backup back",
}


def overview() -> str:
    def rows(commands: dict[str, str]) -> str:
        return "".join(f"  {name:16}{purpose}\n" for name, purpose in commands.items())

    return (
        f"usage: perstime COMMAND [--help]\n\nOn files:\n{rows(FILE_COMMANDS)}\nOn the database:\n"
        f"{rows(DATABASE_COMMANDS)}\nDjango's own commands work too: perstime help"
    )


def run_file_command(name: str, arguments: list[str]) -> int:
    command = import_module(f"annotation.commands.{name}")
    parser = argparse.ArgumentParser(prog=f"perstime {name}", description=command.__doc__)
    command.add_arguments(parser)
    return command.run(parser.parse_args(arguments))


def run_django_command(arguments: list[str]) -> None:
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "annotation.settings")
    execute_from_command_line(["perstime", *arguments])


def main() -> None:
    name, *arguments = sys.argv[1:] or ["--help"]
    gc.set_threshold(50_000, 20, 100)  # by default, collections take a tenth of the time and find next to nothing
    try:
        if name in {"-h", "--help"}:
            print(overview())
        elif name == "--version":
            from importlib.metadata import version

            print("perstime", version("perstime"))
        elif name in FILE_COMMANDS:
            sys.exit(run_file_command(name, arguments))
        else:
            run_django_command([name, *arguments])
    except (Refusal, OSError) as error:
        sys.exit(f"perstime {name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
