import json
import shutil
from itertools import pairwise

import pytest
from msgspec.structs import replace

from classifiers import BUNDLED
from classifiers.model import Model, held_out_predictions
from classifiers.pipeline import annotate
from classifiers.starters import is_held_out
from corpus.document import Annotations, Document
from corpus.errors import Refusal
from corpus.reasoning import Reasoner
from corpus.text import fingerprint
from tests.classifiers.events.corpora import found, stories, unseen


def proposals(model):
    return next(annotate([unseen()], model)).annotations


def unlinked():
    return [story.with_annotations(replace(story.annotations, links={})) for story in stories()]


@pytest.fixture(scope="module")
def trained():
    return Model.train(stories(), starter=Model.starter("fa"))


@pytest.fixture
def saved(trained, tmp_path):
    trained.save(tmp_path / "model")
    return tmp_path / "model"


def test_proposals_replace_all_but_the_creation_time_and_do_not_contradict(trained):
    layer = proposals(trained)
    assert [mark.id for mark in layer.marks.values() if mark.confirmed] == ["t0"]
    assert layer.links
    assert not Reasoner(layer).contradictions()
    bare = unseen().with_annotations(Annotations.of([unseen().annotations.creation_time]))
    assert next(annotate([bare], trained)).annotations == layer


@pytest.mark.parametrize("name", ["model", "model.v2.zip"])
def test_a_saved_model_works_with_no_starter_beside_it(trained, tmp_path, monkeypatch, name):
    trained.save(tmp_path / name)
    monkeypatch.delattr(Model, "starter")
    assert proposals(Model.load(tmp_path / name)) == proposals(trained)


def test_a_folder_that_a_user_zipped_is_a_model_too(trained, saved, tmp_path):
    archive = shutil.make_archive(tmp_path / "mine", "zip", tmp_path, "model")
    assert Model.load(tmp_path / archive).fingerprints == trained.fingerprints


def test_saving_over_a_model_leaves_none_of_the_old_one(saved):
    Model.train(unlinked()).save(saved)
    assert not (saved / "relations").exists()
    assert Model.load(saved).relations is None


def test_it_lists_what_it_and_its_starter_learnt_from_and_holds_no_text(trained, saved):
    assert trained.fingerprints == Model.starter("fa").fingerprints | {fingerprint(story.text) for story in stories()}
    assert trained.sources == Model.starter("fa").sources
    assert not any("بازار".encode() in file.read_bytes() for file in saved.rglob("*.json"))


def test_one_part_can_be_trained_and_the_other_kept(trained):
    model = Model.train(stories()[:6], starter=Model.starter("fa"), parts=["tagger"], keep=trained)
    assert model.relations is trained.relations
    assert model.tagger is not trained.tagger
    assert len(model.learnt["relations"]) - len(model.learnt["tagger"]) == 6


def test_a_corpus_without_links_trains_the_tagger_and_says_so():
    model = Model.train(unlinked())
    assert "no links" in model.notes[0]
    assert {link.origin for link in proposals(model).links.values()} == {"rule"}
    with pytest.raises(Refusal, match="no links"):
        Model.train(unlinked(), parts=["relations"])


def test_corpora_that_cannot_be_learnt_from_are_refused():
    with pytest.raises(Refusal, match="no document has any marks"):
        Model.train([Document("plain", "باران بارید.")])
    with pytest.raises(Refusal, match="both Persian and English"):
        Model.train([*stories(), replace(unseen(), lang="en")])
    with pytest.raises(Refusal, match="is for English text"):
        Model.train(stories(), starter=Model.starter("en"))


def test_a_model_refuses_the_other_language(trained):
    with pytest.raises(Refusal, match="is for Persian text, but news is in English"):
        list(annotate([Document("news", "It rained.", "en")], trained))


def test_damaged_newer_and_missing_models_are_refused(trained, saved, tmp_path):
    weights = saved / "tagger" / "token.npz"
    weights.write_bytes(weights.read_bytes()[:-9])
    with pytest.raises(Refusal, match=r"damaged \(tagger/token.npz"):
        Model.load(saved)
    (saved / "manifest.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(Refusal, match="newer release"):
        Model.load(saved)
    (saved / "manifest.json").write_text("{")
    with pytest.raises(Refusal, match="damaged"):
        Model.load(saved)
    with pytest.raises(Refusal, match="not a model"):
        Model.load(tmp_path / "nowhere")
    trained.save(archive := tmp_path / "model.zip")
    archive.write_bytes(archive.read_bytes()[:5000])
    with pytest.raises(Refusal, match="damaged"):
        Model.load(archive)


def test_progress_rises_in_small_steps_and_can_cancel():
    shares = []
    Model.train(stories(), progress=lambda share, step: shares.append(share))
    assert all(-1e-9 <= later - earlier < 0.25 for earlier, later in pairwise([0, *shares, 1]))

    def cancel(share, step):
        if share > 0.4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Model.train(stories(), progress=cancel)


def test_held_out_predictions_do_not_repeat_a_documents_own_slip():
    first, *others = stories()
    marks = {id: mark for id, mark in first.annotations.marks.items() if id != "e2"}
    slipped = first.with_annotations(replace(first.annotations, marks=marks))
    results = list(held_out_predictions([slipped, *others], parts=["tagger"], folds=3))
    assert len(results) == len(stories())
    proposed = next(proposed for gold, proposed, _ in results if gold.name == first.name)
    assert "میز" in found(proposed, proposed.annotations.marks.values())


@pytest.mark.parametrize("lang", ["fa", "en"])
def test_starters_are_small_need_no_encoder_and_name_their_sources(lang):
    assert sum(file.stat().st_size for file in (BUNDLED / f"starter-{lang}").rglob("*")) < 15e6
    assert Model.starter(lang).encoder is None
    assert any("CC BY-SA" in source for source in Model.starter(lang).sources)


def test_an_english_text_is_held_out_under_all_its_names():
    assert all(is_held_out(Document(name, "", "en")) for name in ("wsj_0151", "wsj_0151.tml", "wsj_0151_orig.tml"))
