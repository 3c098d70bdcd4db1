"""Train a bundled spaCy pipeline from CoNLL-U.

python -m classifiers.parsing.training --epochs 14 -o classifiers/bundled/parser-fa FILE.conllu[.gz]...
"""

import argparse
import gzip
import random
from collections.abc import Iterator
from pathlib import Path

import conllu
from spacy.cli.init_config import init_config
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from spacy.util import fix_random_seed, load_model_from_config
from spacy.vocab import Vocab

from classifiers.parsing.bundled import use_numpy_blas
from corpus.spelling import unify

COMPONENTS = ["tagger", "morphologizer", "trainable_lemmatizer", "parser"]
HEADLINE_SHARE = 0.15
PEAK_RATE = 0.002
BATCH_WORDS = 700


def read_sentences(path: Path) -> Iterator[list[conllu.Token]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines):
            yield [word for word in sentence if isinstance(word["id"], int)]


def as_headline(words: list[conllu.Token]) -> list[conllu.Token]:
    """Without its full stop, so that the parser does not lean on one."""
    last = words[-1]
    is_leaf = len(words) > 1 and all(word["head"] != last["id"] for word in words)
    return words[:-1] if last["form"] == "." and is_leaf else words


def example(vocab: Vocab, words: list[conllu.Token]) -> Example:
    forms = [unify(word["form"]) or word["form"] for word in words]
    reference = Doc(
        vocab,
        words=forms,
        lemmas=[unify(word["lemma"]) for word in words],
        pos=[word["upos"] for word in words],
        tags=[word["xpos"] or word["upos"] for word in words],
        morphs=["|".join(f"{name}={value}" for name, value in (word["feats"] or {}).items()) for word in words],
        heads=[(word["head"] or word["id"]) - 1 for word in words],
        deps=[word["deprel"] if word["head"] else "ROOT" for word in words],
    )
    return Example(Doc(vocab, words=forms), reference)


def train(paths: list[Path], epochs: int, output: Path) -> None:
    use_numpy_blas()
    fix_random_seed(0)
    config = init_config(lang="xx", pipeline=COMPONENTS, optimize="efficiency")
    nlp = load_model_from_config(config, auto_fill=True)
    examples = [
        example(nlp.vocab, as_headline(words) if random.random() < HEADLINE_SHARE else words)
        for path in paths
        for words in read_sentences(path)
    ]
    optimizer = nlp.initialize(lambda: examples)
    for epoch in range(epochs):
        random.shuffle(examples)
        batches = list(minibatch_by_words(examples, size=BATCH_WORDS))
        losses: dict[str, float] = {}
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            optimizer.learn_rate = PEAK_RATE * min(0.05 + 50 * done, 1 - done)
            nlp.update(batch, sgd=optimizer, drop=0.1, losses=losses)
        print(f"epoch {epoch + 1} of {epochs}: parser loss {losses['parser']:.0f}", flush=True)
        nlp.to_disk(output, exclude=["tokenizer"])


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("treebanks", nargs="+", type=Path)
    arguments.add_argument("-o", "--output", type=Path, required=True)
    arguments.add_argument("--epochs", type=int, default=14)
    options = arguments.parse_args()
    train(options.treebanks, options.epochs, options.output)


if __name__ == "__main__":
    main()
