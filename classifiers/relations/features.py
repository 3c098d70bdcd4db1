"""What the annotator's classifier sees beside the paper's features: each end in its clause, and what joins the two."""

from collections.abc import Callable

import numpy as np

from classifiers.lexicon import hypernyms
from classifiers.relations.examples import Context, Example
from classifiers.relations.guesses import class_of_signal, guess, is_ongoing, to_creation_time
from classifiers.relations.paper_features import of_event, of_pair
from classifiers.relations.words import connecting_cue, cue_of
from corpus.analysis import ROOT
from corpus.document import Mark
from corpus.spelling import fold

FUNCTION_WORDS = {"ADP", "SCONJ", "CCONJ", "PART", "AUX"}
LITTLE_WORDS = {"ADP", "SCONJ", "CCONJ", "ADV", "PUNCT"}
LONGEST_GAP = 60  # tokens
DIGITS_AS_NINE = str.maketrans("012345678", "9" * 9)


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


def dated(context: Context) -> dict[str, str]:
    """For each event with a time under it, how that time stands to the creation time."""
    times = (mark for mark in context.ends if mark.tag == "TIMEX3" and mark.attrs.get("type") in {"DATE", "TIME"})
    return {
        context.governor[time.id].id: to_creation_time(context, time) for time in times if time.id in context.governor
    }


def grammar_of(context: Context, id: str) -> list[str]:
    """The facts about one end that many words share."""
    mark = context.marks[id]
    word, attrs = context.word(mark), mark.attrs
    if word == ROOT:
        return [f"form={form(context, mark)}"]
    token, signal = context.tokens[word], context.signal_of.get(id)
    facts = [f"form={form(context, mark)}", f"era={to_creation_time(context, mark)}", f"role={token.deprel}"]
    facts += [f"marker={marker}" for marker in markers(context, word)]
    if signal:
        facts += [f"signal={class_of_signal(context, signal)}", f"signal={fold(context.document.words(signal))}"]
    if context.quoted[word]:
        facts.append("quoted")
    if mark.tag == "TIMEX3":
        return [*facts, f"shape={attrs.get('value', '').translate(DIGITS_AS_NINE)}", f"mod={attrs.get('mod')}"]
    facts += [f"{name}={attrs.get(name)}" for name in ("class", "pos", "tense")]
    facts += [f"ongoing={is_ongoing(mark)}", f"verb={form(context, context.governing_verb(mark))}"]
    facts += [f"{name}={value}" for name in ("modality", "polarity") if (value := attrs.get(name, "POS")) != "POS"]
    if cue := cue_of(context, mark):
        facts.append(f"cue={cue}")
    if era := context.once(dated).get(id):
        facts.append(f"dated={era}")
    if governor := context.governor.get(id):
        facts.append(f"under={governor.attrs.get('class')}")
    return facts


def words_of(context: Context, id: str) -> list[str]:
    """The facts about one end that come from its own words."""
    mark = context.marks[id]
    word = context.word(mark)
    if word == ROOT:
        return []
    indexes, tokens = context.parse.indexes(mark.spans), context.tokens
    facts = [f"part={tokens[index].base}" for index in indexes]
    facts += [f"adverb={tokens[child].norm}" for child in context.children[word] if tokens[child].upos == "ADV"]
    if mark.tag == "EVENT":
        described = context.once(of_event, id)
        facts += [f"{name}={described[name]}" for name in ("lemma", "synset", "voice", "aspectual") if described[name]]
        facts.append(f"ending={tokens[indexes[-1]].norm[-2:]}")
        content = tokens[indexes[0]]
        facts += [f"kind={kind}" for kind in hypernyms(content.lemma, context.document.lang, content.upos)[:1]]
    return facts


def surroundings_of(context: Context, id: str) -> list[str]:
    """The words next to one end, and how its clause opens. They still hold where the parse is wrong."""
    mark, tokens = context.marks[id], context.tokens
    if context.word(mark) == ROOT:
        return []
    indexes, (first, stop) = context.parse.indexes(mark.spans), context.parse.sentences[context.sentence(mark)]
    near = {step: (indexes[0] if step < 0 else indexes[-1]) + step for step in (-2, -1, 1, 2)}
    facts = [
        f"{step}={value}"
        for step, index in near.items()
        for value in ((tokens[index].norm, tokens[index].upos) if first <= index < stop else ("",))
    ]
    clauses = [other for other in context.by_sentence[context.sentence(mark)] if context.is_finite(other)]
    earlier = [other for other in clauses if other.spans[-1] < mark.spans[-1]]
    opening = context.parse.indexes(earlier[-1].spans)[-1] + 1 if earlier else first
    facts += [f"clause={token.norm}" for token in tokens[opening : indexes[0]] if token.upos in {"SCONJ", "ADV", "AUX"}]
    facts.append(f"reported={any(other.attrs.get('class') == 'REPORTING' for other in earlier)}")
    return [*facts, f"previous={form(context, earlier[-1]) if earlier else ''}"]


def _of_ends(example: Example, describe: Callable[[Context, str], list[str]]) -> list[str]:
    ends = zip("12", (example.a, example.b), strict=True)
    return list({f"{side}:{fact}": 0 for side, end in ends for fact in example.layout.once(describe, end.id)})


def grammar(example: Example) -> list[str]:
    return _of_ends(example, grammar_of)


def words(example: Example) -> list[str]:
    return _of_ends(example, words_of)


def surroundings(example: Example) -> list[str]:
    """Those of each end, and the little words between the two."""
    facts = _of_ends(example, surroundings_of)
    if ROOT not in example.words:
        left, right = sorted(example.words)
        between, forwards = example.layout.tokens[left + 1 : right][-LONGEST_GAP:], left == example.words[0]
        facts += {f"between={token.norm}/{forwards}": 0 for token in between if token.upos in LITTLE_WORDS}
        facts.append(f"verbs between={min(3, sum(token.upos == 'VERB' for token in between))}")
        facts.append(f"gap={len(between).bit_length()}/{forwards}")
    return facts


def joint(example: Example) -> list[str]:
    """What joins the two ends, and how they compare."""
    context, a, b, (rising, top, falling) = example.layout, example.a, example.b, example.path
    tokens, (first, second) = context.tokens, example.words
    relation, reason = guess(context, a, b, example.signal)
    roles = [[tokens[word].deprel for word in side] for side in (rising, falling)]
    shape = "apart" if top == ROOT else f"{min(len(rising), 2)}/{min(len(falling), 2)}"
    pair = of_pair(example)
    facts = [
        f"guess={relation}",
        f"guess={relation}/{reason}",
        f"shape={shape}/{pair['order']}",
        f"roles={roles}",
        f"last roles={[side[-1:] for side in roles]}",
        f"distance={pair['distance']}",
        f"forms={form(context, a)}+{form(context, b)}",
        f"eras={to_creation_time(context, a)}+{to_creation_time(context, b)}",
        f"classes={a.attrs.get('class')}+{b.attrs.get('class')}",
        f"ongoing={is_ongoing(a)}+{is_ongoing(b)}",
    ]
    if example.signal:
        introduces = context.signal_of.get(a.id) == example.signal
        facts += [f"signal={pair[name]}/{introduces}" for name in ("signal lemma", "signal class")]
    facts += [f"up={marker}" for word in rising for marker in markers(context, word)]
    facts += [f"down={marker}" for word in falling for marker in markers(context, word)]
    facts += [f"via={tokens[word].base}" for word in (*rising, top, *falling) if word not in (first, second, ROOT)]
    if ROOT not in example.words:
        facts.append(f"quoted={context.quoted[first]}+{context.quoted[second]}")
        if top == ROOT:
            later = max(context.sentence(a), context.sentence(b))
            facts.append(f"sentences={min(abs(context.sentence(a) - context.sentence(b)), 3)}")
            facts.append(f"opens={tokens[context.parse.sentences[later][0]].norm}")
        if example.joins_events:
            facts.append(f"cues={cue_of(context, a)}/{shape}")
            if cue := connecting_cue(context, a, b):
                facts.append(f"connected by {cue}")
            one, other = (context.once(of_event, end.id) for end in (a, b))
            facts += [f"same {name}" for name in ("lemma", "synset") if one[name] == other[name] != ""]
    return list(dict.fromkeys(facts))


def _vector(context: Context, id: str) -> np.ndarray:
    assert context.vectors is not None
    indexes = context.parse.indexes(context.marks[id].spans)
    vector = context.vectors[indexes].sum(0)
    return vector / max(float(np.linalg.norm(vector)), 1e-6)


def vectors(example: Example) -> np.ndarray:
    """The encoder's reading of each end, side by side. It is empty without an encoder."""
    if example.layout.vectors is None:
        return np.zeros(0, np.float32)
    return np.concatenate([example.layout.once(_vector, end.id) for end in (example.a, example.b)])
