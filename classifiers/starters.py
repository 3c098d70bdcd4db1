"""Rebuild a bundled starter model. Needs the [full] extra and the default encoder.

python -m classifiers.starters fa --data DATA
"""

import argparse
import gzip
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from zlib import crc32

from tqdm import tqdm

from classifiers import BUNDLED
from classifiers.encoder import DEFAULT_ENCODER, Encoder
from classifiers.events import questions
from classifiers.events.clues import Clues
from classifiers.events.lessons import Lesson, from_annotations
from classifiers.events.linear import Penalty
from classifiers.events.tagger import LIKELY, PENALTIES, Tagger
from classifiers.model import PARTS, Model
from classifiers.parsing import parsed
from classifiers.relations.classifier import RelationClassifier
from corpus.document import Document, Language
from corpus.formats import read
from corpus.text import fingerprint

WRITTEN = BUNDLED / "model-labelled-fa.zip"
SENTENCES_AT_ONCE = 200
IMITATION = {"token": Penalty(1.2, rarest=2), "join": Penalty(2, rarest=2), "class": Penalty(1.2)}
SOURCES = {
    "fa": [
        "39 model-labelled documents. Texts: UD Persian-Seraji (Seraji et al.) and NTREX-128 (Federmann, Kocmi, Xin), "
        "CC BY-SA 4.0; Storybooks Canada, CC BY",
        "70 model-written and model-labelled documents that come with perstime, MIT",
        "Unlabelled text of UD Persian-Seraji, CC BY-SA 4.0",
        "Labels for that text came through XLM-R (Conneau et al.), MIT",
    ],
    "en": [
        "TimeBank (Pustejovsky et al.) and the TempEval-3 training files (UzZaman et al.), for research use only",
        "Unlabelled text of UD English-EWT (Silveira et al.), CC BY-SA 4.0",
        "Labels for that text came through XLM-R (Conneau et al.), MIT",
    ],
}


def stem(document: Document) -> str:
    """The name that an English text has in all three of the corpora that hold it."""
    return document.name.removesuffix(".tml").removesuffix("_orig")


def is_held_out(document: Document) -> bool:
    """One English text in seven is never learnt from, in any corpus, so that the starter can be scored on it."""
    return crc32(stem(document).encode()) % 7 == 0


def unlabelled(treebank: Path, lang: Language, source: str) -> Iterator[Document]:
    """A treebank's sentences whose ids begin with `source`.

    Their trees are left out: the starter has to learn what the bundled parser's look like.
    """
    content = gzip.decompress(treebank.read_bytes()).decode()
    sentences = re.findall(rf"^# sent_id = {source}.*\n(?:#.*\n)*?# text = (.*)", content, re.MULTILINE)
    for first in range(0, len(sentences), SENTENCES_AT_ONCE):
        part = sentences[first : first + SENTENCES_AT_ONCE]
        starts = accumulate((len(sentence) + 1 for sentence in part), initial=0)
        cuts = [[(start, start + len(sentence))] for start, sentence in zip(starts, part, strict=False)]
        yield Document(f"{source}-{first}", "\n".join(part), lang, segmentation=cuts)


def imitation(teacher: Tagger, clues: Clues) -> dict[str, Lesson]:
    """The teacher's probabilities as answers, for a pupil that has no encoder."""
    asked = {"token": questions.tokens(clues)}
    inside = teacher.ask("token", asked["token"])[:, 1]
    events = teacher.extents(clues, inside)[0]
    asked["join"] = questions.joins(clues, (inside > LIKELY).nonzero()[0])[1]
    asked["class"] = questions.attributes(clues, events)[1]["class"]
    return {name: Lesson(examples, teacher.ask(name, examples)).without_vectors() for name, examples in asked.items()}


def distilled(lessons: list[dict[str, Lesson]], texts: Iterable[Document], lang: Language, encoder: Encoder) -> Tagger:
    """A tagger with no encoder, which learns from the lessons and from what one with it makes of the texts."""
    teacher = Tagger.from_scratch(lang, encoder, lessons)
    teacher.signature = encoder.signature()
    imitations = [imitation(teacher, Clues(text, encoder)) for text in parsed(tqdm(list(texts), "Labelling"))]
    plain = [{name: lesson.without_vectors() for name, lesson in each.items()} for each in lessons]
    pupil = Tagger.blank(lang).taught(plain + imitations, PENALTIES | IMITATION)
    return Tagger(lang, pupil.models, teacher=teacher)


def persian(data: Path, encoder: Encoder) -> Model:
    """The verb forms of the texts written for perstime came from the rules, so they have nothing to teach."""
    check = {path.stem for path in (data / "fa-sample/second-labelling").iterdir()}
    documents = list(parsed(document for document in read(data / "fa-sample/corpus") if document.name not in check))
    written = list(parsed(read(WRITTEN)))
    lessons = [from_annotations(Clues(document, encoder)) for document in documents + written]
    for each in lessons[len(documents) :]:
        for question in questions.FORM:
            each.pop(question, None)
    tagger = distilled(lessons, unlabelled(data / "ud/fa-silver.conllu.gz", "fa", "seraji"), "fa", encoder)
    return _model(tagger, RelationClassifier.train(documents + written), documents + written)


def english(data: Path, encoder: Encoder) -> Model:
    """TempEval-3's files have no signals, so those are learnt from TimeBank 1.1. AQUAINT's verb forms are faulty."""
    cleaned, original = (
        list(parsed(document for document in read(data / "timeml" / corpus) if not is_held_out(document)))
        for corpus in ("tempeval3-training", "timebank-1.1")
    )
    lessons = [from_annotations(Clues(document, encoder)) for document in cleaned]
    timebank = set(map(stem, original))
    for document, each in zip(cleaned, lessons, strict=True):
        for question in ("SIGNAL", *(() if stem(document) in timebank else questions.FORM)):
            each.pop(question, None)
    lessons += [{"SIGNAL": from_annotations(Clues(document))["SIGNAL"]} for document in original]
    treebank = data / "ud/en-ewt-train.conllu.gz"
    texts = [text for genre in ("weblog", "newsgroup") for text in unlabelled(treebank, "en", genre)]  # nearest to news
    tagger = distilled(lessons, texts, "en", encoder)
    names = set(map(stem, cleaned + original))
    copies = [
        d for part in ("training", "test-key") for d in read(data / "timeml/tempeval2" / part) if stem(d) in names
    ]
    return _model(tagger, RelationClassifier.train(cleaned), cleaned + original + copies)


def _model(tagger: Tagger, relations: RelationClassifier, learnt_from: list[Document]) -> Model:
    prints = sorted({fingerprint(document.text) for document in learnt_from})
    return Model(tagger.lang, tagger, relations, dict.fromkeys(PARTS, prints), SOURCES[tagger.lang])


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("lang", choices=SOURCES)
    arguments.add_argument("--data", type=Path, required=True, help="the folder with fa-sample, timeml and ud")
    arguments.add_argument("--vectors", type=Path, help="a folder that keeps the encoder's work for the next run")
    options = arguments.parse_args()
    build = persian if options.lang == "fa" else english
    build(options.data, Encoder(DEFAULT_ENCODER, options.vectors)).save(BUNDLED / f"starter-{options.lang}")


if __name__ == "__main__":
    main()
