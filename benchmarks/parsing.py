"""The bundled parsers from raw text: accuracy on held-out treebanks, and tokens a second."""

import time
from pathlib import Path

from benchmarks.common import arguments, report
from classifiers.parsing import load_parser
from classifiers.parsing.training import read_sentences
from corpus.analysis import ROOT, Span
from corpus.document import Document, Language

CHECK_FILES: dict[Language, str] = {"fa": "fa-gold-check.conllu", "en": "en-ewt-test.conllu.gz"}
Attachment = tuple[Span, Span | None, str]  # a word, its head, and their relation without its subtype


def gold_text(path: Path, between: str) -> tuple[str, set[Attachment]]:
    text, attachments = "", set()
    for words in read_sentences(path):
        spans: dict[int, Span] = {}
        for word, following in zip(words, [*words[1:], None], strict=True):
            spans[word["id"]] = len(text), len(text) + len(word["form"])
            is_clitic = following and following["form"].lower().replace("’", "'") in {"n't", "'s", "'m", "'re", "'ve"}
            text += word["form"] + ("" if is_clitic or (word["misc"] or {}).get("SpaceAfter") == "No" else " ")
        text = text.rstrip() + between
        attachments |= {(spans[w["id"]], spans.get(w["head"]), w["deprel"].partition(":")[0]) for w in words}
    return text, attachments


def measure(lang: Language, path: Path, between: str) -> tuple[float, int]:
    """LAS as the CoNLL 2018 task counts it: an F1, since tokens and sentences may differ. Then the speed."""
    text, gold = gold_text(path, between)
    parser = load_parser(lang)
    started = time.process_time()
    tokens = next(parser.parse([Document("check", text, lang)])).parse.tokens
    seconds = time.process_time() - started
    spans = [(token.start, token.end) for token in tokens]
    found = {
        (span, None if token.head == ROOT else spans[token.head], token.deprel.partition(":")[0])
        for span, token in zip(spans, tokens, strict=True)
    }
    return round(200 * len(gold & found) / (len(gold) + len(found)), 1), round(len(tokens) / seconds)


def main() -> None:
    data = arguments(__doc__).parse_args().data
    figures: dict[str, float] = {}
    for lang, name in CHECK_FILES.items():
        figures[f"{lang}_las"], figures[f"{lang}_tokens_per_second"] = measure(lang, data / "ud" / name, " ")
        figures[f"{lang}_las_sentence_per_line"] = measure(lang, data / "ud" / name, "\n")[0]
    report(**figures)


if __name__ == "__main__":
    main()
