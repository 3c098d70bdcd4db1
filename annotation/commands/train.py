"""Train the event tagger and the relation SVM on annotated files, for `--model`."""

import sys
from argparse import ArgumentParser, Namespace

from tqdm import tqdm

from annotation.commands import files
from classifiers.encoder import DEFAULT_ENCODER, Encoder
from classifiers.model import Model, is_labelled
from corpus.errors import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    files.add_inputs(parser)
    files.add_output(parser)
    parser.add_argument(
        "--encoder",
        metavar="NAME",
        help=f"a folder, or a model to download from the Hugging Face hub if it is not here, such as {DEFAULT_ENCODER}",
    )
    parser.add_argument("--from-scratch", action="store_true", help="do not build on the starter model")


def run(options: Namespace) -> int:
    if options.output.is_file() and options.output.suffix != ".zip":
        raise Refusal(f"{options.output} is a file. Name a folder for the model.")
    given = list(files.documents(options))
    documents = list(filter(is_labelled, given))
    if 0 < len(documents) < len(given):
        files.tell(f"Left out {len(given) - len(documents)} of {len(given)} documents, in which nothing is marked.")
    if open_ := sum(not mark.confirmed for document in documents for mark in document.annotations.marks.values()):
        files.tell(f"{open_} of the marks are proposals that nobody has confirmed. They are learnt like the others.")
    encoder = Encoder(options.encoder) if options.encoder and documents else None
    if encoder and not encoder.is_installed():
        files.tell(f"Getting {encoder.name}.")
        encoder.install()
    starter = Model.starter(documents[0].lang) if documents and not options.from_scratch else None
    shape = "{desc}{percentage:3.0f}%|{bar}| {elapsed}"
    with tqdm(
        total=1, bar_format=shape, delay=1, leave=False, miniters=0, mininterval=0.2 if sys.stderr.isatty() else 5
    ) as bar:

        def show(share: float, step: str) -> None:
            bar.set_description(step, refresh=False)
            bar.update(share - bar.n)

        model = Model.train(documents, starter=starter, encoder=encoder, progress=show)
    for note in model.notes:
        files.tell(f"{note} {'The starter' if starter else 'The rules'} will do that part.")
    model.save(options.output)
    print(f"Trained on {len(documents)} documents. Use it with --model {options.output}")
    return 0
