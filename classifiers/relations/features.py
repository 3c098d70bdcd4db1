"""What the annotator's classifier sees beside the paper's features: each end in its clause, and what joins the two.

Each view is normalised by itself, so a fact weighs more in a short one.
"""

from collections import Counter
from collections.abc import Callable

import numpy as np

from classifiers.lexicon import hypernyms
from classifiers.relations.examples import Context, Example
from classifiers.relations.guesses import class_of_signal, era_of_date, is_ongoing, to_creation_time
from classifiers.relations.paper_features import of_event, of_pair
from classifiers.relations.words import connecting_cue, cue_of
from corpus.analysis import ROOT
from corpus.document import Mark
from corpus.spelling import fold

FUNCTION_WORDS = {"ADP", "SCONJ", "CCONJ", "PART", "AUX"}
LITTLE_WORDS = {"ADP", "SCONJ", "CCONJ", "ADV", "PUNCT"}
MODIFIERS = {"det", "amod", "nummod"}
LONGEST_GAP = 60  # tokens
DIGITS_AS_NINE = str.maketrans("012345678", "9" * 9)
LIKENESSES = np.linspace(-0.2, 1, 9)  # the cosines that two ends' own is compared with


def markers(context: Context, word: int) -> list[str]:
    """The function words that hang on a word: «در», «که», «اما», "to"."""
    children = (context.tokens[child] for child in context.children[word]) if word != ROOT else ()
    return [token.norm for token in children if token.upos in FUNCTION_WORDS or token.deprel in {"mark", "case"}]


def form(context: Context, mark: Mark) -> str:
    """Tense, aspect and mood in one; for what has none, what it is."""
    if mark.tag != "EVENT":
        return "creation" if mark.is_creation_time else mark.attrs.get("type", "")
    attrs = mark.attrs
    if attrs.get("tense", "NONE") == "NONE":
        return attrs.get("pos", "")
    return f"{attrs['tense']}/{attrs.get('aspect')}/{attrs.get('mood')}"


def cues_of(context: Context, id: str) -> list[str]:
    """The facts about one end that are rare, and telling where they hold."""
    mark, facts = context.marks[id], []
    if signal := context.signal_of.get(id):
        facts += [f"signal={class_of_signal(context, signal)}", f"signal={fold(context.document.words(signal))}"]
    if mark.tag != "EVENT":
        return facts
    found = {name: mark.attrs.get(name) for name in ("modality", "polarity")}
    found |= {"cue": cue_of(context, mark), "dated": era_of_date(context, mark)}
    return facts + [f"{name}={value}" for name, value in found.items() if value and value != "POS"]


def grammar_of(context: Context, id: str) -> list[str]:
    """The facts about one end that many words share."""
    mark = context.marks[id]
    word, attrs = context.word(mark), mark.attrs
    if word == ROOT:
        return [f"form={form(context, mark)}"]
    facts = [f"form={form(context, mark)}", f"era={to_creation_time(context, mark)}", *context.once(cues_of, id)]
    facts += ["quoted"] * context.quoted[word]
    while context.tokens[word].deprel == "conj" and context.parent[word] != ROOT:
        word = context.parent[word]  # the first of some coordinated words carries their preposition
    facts += [f"marker={marker}" for marker in markers(context, word)]
    if mark.tag == "TIMEX3":
        return [*facts, f"shape={attrs.get('value', '').translate(DIGITS_AS_NINE)}", f"mod={attrs.get('mod')}"]
    facts += [f"class={attrs.get('class')}", f"tense={attrs.get('tense')}", f"ongoing={is_ongoing(mark)}"]
    if governor := context.governor.get(id):
        facts.append(f"under={governor.attrs.get('class')}")
    return facts


def content_word(context: Context, mark: Mark) -> str:
    """«صحبت» of «صحبت کرد», and «کار» of «به کار برد»."""
    tokens = (context.tokens[index] for index in context.parse.indexes(mark.spans))
    return next((token.base for token in tokens if token.upos not in {"ADP", "AUX"}), "")


def words_of(context: Context, id: str) -> list[str]:
    """The facts about one end that come from its own words."""
    mark, tokens = context.marks[id], context.tokens
    if (word := context.word(mark)) == ROOT:
        return []
    children = (tokens[child] for child in context.children[word])
    facts = [f"with={token.base}" for token in children if token.upos == "ADV" or token.deprel in MODIFIERS]
    facts.append(f"content={content_word(context, mark)}")
    if mark.tag == "EVENT":
        described, first = context.once(of_event, id), tokens[context.parse.indexes(mark.spans)[0]]
        facts += [f"{name}={described[name]}" for name in ("lemma", "synset", "voice") if described[name]]
        facts += [f"kind={kind}" for kind in hypernyms(first.lemma, context.document.lang, first.upos)[:1]]
    return facts


def tenses_of(context: Context, sentence: int) -> Counter[str]:
    return Counter(mark.attrs["tense"] for mark in context.by_sentence[sentence] if context.is_finite(mark))


def surroundings_of(context: Context, id: str) -> list[str]:
    """The word after one end, and the tense that prevails around it, which gives a historical present away."""
    mark = context.marks[id]
    if context.word(mark) == ROOT:
        return []
    after, sentence = context.parse.indexes(mark.spans)[-1] + 1, context.sentence(mark)
    following = context.tokens[after : min(after + 1, context.parse.sentences[sentence][1])]
    tenses = Counter({mark.attrs.get("tense", ""): -1})
    for near in range(max(sentence - 2, 0), min(sentence + 3, len(context.by_sentence))):
        tenses.update(context.once(tenses_of, near))
    facts = [f"next={value}" for token in following for value in (token.norm, token.upos)]
    return facts + [f"among={tense}" for tense, count in tenses.most_common(1) if count > 0]


def _of_ends(example: Example, describe: Callable[[Context, str], list[str]]) -> list[str]:
    ends = zip("12", (example.a, example.b), strict=True)
    return list({f"{side}:{fact}": 0 for side, end in ends for fact in example.layout.once(describe, end.id)})


def grammar(example: Example) -> list[str]:
    return _of_ends(example, grammar_of)


def words(example: Example) -> list[str]:
    return _of_ends(example, words_of)


def cues(example: Example) -> list[str]:
    return _of_ends(example, cues_of) + _shared_cues(example)


def _shared_cues(example: Example) -> list[str]:
    """The rules' guess, and signs that one end is the other's cause, or the same event."""
    context, a, b, (relation, reason) = example.layout, example.a, example.b, example.guess
    facts = [f"guess={relation}", f"guess={relation}/{reason}"]
    if example.joins_events and ROOT not in example.words:
        facts += [f"connected by {cue}" for cue in [connecting_cue(context, a, b)] if cue]
        one, other = (context.once(of_event, end.id) for end in (a, b))
        facts += [f"same {name}" for name in ("lemma", "synset") if one[name] == other[name] != ""]
        facts += ["same word"] * (content_word(context, a) == content_word(context, b))
    return facts


def surroundings(example: Example) -> list[str]:
    """Those of each end, and the little words between the two. They still hold where the parse is wrong."""
    context, facts = example.layout, _of_ends(example, surroundings_of)
    if ROOT in example.words:
        return facts
    left, right = sorted(example.words)
    between, forwards = context.tokens[max(left + 1, right - LONGEST_GAP) : right], left == example.words[0]
    facts += {f"between={token.norm}/{forwards}": 0 for token in between if token.upos in LITTLE_WORDS}
    facts.append(f"verbs between={min(3, sum(token.upos == 'VERB' for token in between))}")
    facts.append(f"gap={len(between).bit_length()}/{forwards}")
    if example.path.top == ROOT:
        first, _stop = context.parse.sentences[context.parse.sentence_of[right]]
        facts += {f"opening={token.norm}": 0 for token in context.tokens[first : first + 3]}
    return facts


def joint(example: Example) -> list[str]:
    """What joins the two ends, and how they compare."""
    context, a, b, (rising, top, falling) = example.layout, example.a, example.b, example.path
    tokens, pair = context.tokens, of_pair(example)
    roles = [[tokens[word].deprel for word in side] for side in (rising, falling)]
    shape = "apart" if top == ROOT else f"{min(len(rising), 2)}/{min(len(falling), 2)}"
    forms, classes = [form(context, a), form(context, b)], [a.attrs.get("class"), b.attrs.get("class")]
    facts = [
        *_shared_cues(example),
        f"order={pair['order']}",
        f"shape={shape}/{pair['order']}",
        f"finite={context.is_finite(a)}+{context.is_finite(b)}/{top == ROOT}/{pair['order']}",
        f"roles={roles}",
        f"last roles={[side[-1:] for side in roles]}",
        f"forms={forms}",
        f"same form={forms[0] == forms[1]}",
        f"classes={classes}",
        f"same class={classes[0] == classes[1]}",
        f"class and form={classes[0]}+{forms[1]}/{is_ongoing(b)}",
        f"cue={cue_of(context, a)}+{context.is_finite(b)}",
        f"eras={to_creation_time(context, a)}+{to_creation_time(context, b)}",
        f"ongoing={is_ongoing(a)}+{is_ongoing(b)}",
    ]
    if example.signal:
        introduces = context.signal_of.get(a.id) == example.signal
        facts += [f"signal={pair[name]}/{introduces}" for name in ("signal lemma", "signal class")]
    facts += [f"up={marker}" for word in rising for marker in markers(context, word)]
    facts += [f"down={marker}" for word in falling for marker in markers(context, word)]
    facts += [f"via={tokens[word].base}" for word in (*rising, top, *falling) if word not in (*example.words, ROOT)]
    if ROOT not in example.words:
        first, second = (_subjects(context, word) for word in example.words)
        facts.append(f"subjects={bool(first)}+{bool(second)}/{first.isdisjoint(second)}")
        facts.append(f"quoted={[context.quoted[word] for word in example.words]}")
        if top == ROOT:
            earlier, later = sorted((context.sentence(a), context.sentence(b)))
            facts += [f"sentences={min(later - earlier, 3)}", f"from sentence={min(earlier, 2)}"]  # a title is retold
            facts.append(f"opens={tokens[context.parse.sentences[later][0]].norm}")
    return list(dict.fromkeys(facts))


def _subjects(context: Context, word: int) -> set[str]:
    children = (context.tokens[child] for child in context.children[word])
    return {token.base for token in children if token.deprel.startswith("nsubj")}


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / max(float(np.linalg.norm(vector)), 1e-6)


def _vector(context: Context, id: str) -> np.ndarray:
    assert context.vectors is not None
    return _unit(context.vectors[context.parse.indexes(context.marks[id].spans)].sum(0))


def vectors(example: Example) -> np.ndarray:
    """The encoder's reading: what the two ends share, how they differ, and how alike they are. Empty without one."""
    if example.layout.vectors is None:
        return np.zeros(0, np.float32)
    a, b = (example.layout.once(_vector, end.id) for end in (example.a, example.b))
    return np.concatenate((a + b, 1.4 * (a - b), _unit(np.exp(-40 * (a @ b - LIKENESSES) ** 2))))
