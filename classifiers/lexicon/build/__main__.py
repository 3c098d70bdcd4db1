import argparse
from pathlib import Path

from classifiers.lexicon import build
from classifiers.lexicon.build import from_treebanks, from_wordnet

arguments = argparse.ArgumentParser(description=build.__doc__)
arguments.add_argument("--data", type=Path, required=True, help="the folder with ud, wordnet and lexicons")
arguments.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0's database")
options = arguments.parse_args()
from_treebanks.build(options.data)
from_wordnet.build(options.data, options.wordnet)
