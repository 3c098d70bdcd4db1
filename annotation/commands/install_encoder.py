"""Download an encoder from the Hugging Face hub, for models that were trained with it."""

from argparse import ArgumentParser, Namespace

from classifiers.encoder import DEFAULT_ENCODER, Encoder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", default=DEFAULT_ENCODER, help="its name on the hub (default: %(default)s)")


def run(options: Namespace) -> int:
    Encoder(options.name).install()
    print(f"{options.name} is installed.")
    return 0
