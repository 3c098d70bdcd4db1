import shutil

import numpy as np
import pytest

from classifiers.encoder import Encoder
from classifiers.events import questions
from classifiers.events.clues import Clues
from classifiers.events.lessons import from_annotations
from classifiers.events.tagger import Tagger
from classifiers.model import Model
from classifiers.parsing import parsed
from classifiers.pipeline import annotate
from classifiers.starters import distilled
from corpus.document import Document
from corpus.errors import Refusal
from tests.classifiers.events.corpora import found, stories, unseen

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A real BERT of four tiny layers with random weights, whose pieces are letters."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = sorted(set("".join(story.text for story in stories())) - {" "})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    path = tmp_path_factory.mktemp("bert")
    BertTokenizer(vocab={piece: number for number, piece in enumerate(pieces)}).save_pretrained(path)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2, "max_position_embeddings": 40}
    BertModel(BertConfig(vocab_size=len(pieces), num_hidden_layers=4, **sizes)).save_pretrained(path)
    return path


@pytest.mark.parametrize("has_bf16", [False, True])
def test_a_vector_is_the_mean_of_a_words_pieces_three_quarters_up(folder, monkeypatch, has_bf16):
    import torch
    from transformers import AutoModel, AutoTokenizer

    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: has_bf16)
    pieces = AutoTokenizer.from_pretrained(folder)("باران زد", return_tensors="pt")
    states = AutoModel.from_pretrained(folder)(**pieces, output_hidden_states=True).hidden_states[3][0].detach()
    vectors = Encoder(str(folder)).read([["او", "میز", "را", "دید", "."], ["باران", "زد"]])
    assert np.allclose(vectors[5:], [states[1:6].mean(0), states[6:8].mean(0)], atol=0.05 if has_bf16 else 0.003)


def test_a_sentence_longer_than_the_window_is_read_to_its_end(folder):
    encoder = Encoder(str(folder))
    assert np.abs(encoder.read([["باران"] * 60])).max(axis=1).min() > 0
    assert encoder.read([]).shape == (0, 16)


def test_cached_vectors_need_no_network_loaded_and_a_cut_file_is_made_again(folder, tmp_path):
    first = Encoder(str(folder), tmp_path).vectors(unseen())
    again = Encoder(str(folder), tmp_path)
    assert (again.vectors(unseen()) == first).all()
    assert "_network" not in vars(again)
    next(tmp_path.iterdir()).write_bytes(b"")
    assert (again.vectors(unseen()) == first).all()


def test_a_downloaded_model_loads_by_name_with_no_network_call(folder, tmp_path, monkeypatch):
    repository, looked_up = tmp_path / "models--someone--bert", []
    shutil.copytree(folder, repository / "snapshots" / ("0" * 40))
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text("0" * 40)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("socket.getaddrinfo", lambda host, *rest, **options: looked_up.append(host) or [])
    assert Encoder("someone/bert").matches(Encoder(str(folder)).signature())
    assert not looked_up


def test_a_missing_model_or_library_names_the_fix(monkeypatch):
    with pytest.raises(Refusal, match="perstime install_encoder nobody/nothing"):
        Encoder("nobody/nothing").vectors(unseen())
    monkeypatch.setattr("classifiers.encoder.find_spec", lambda name: None)
    with pytest.raises(Refusal, match=r"\.\[full\]"):
        Encoder("nobody/nothing").vectors(unseen())


def test_a_model_trained_with_it_needs_it(folder, tmp_path):
    own = shutil.copytree(folder, tmp_path / "bert")
    model = Model.train(stories(), starter=Model.starter("fa"), encoder=Encoder(str(own)))
    model.save(tmp_path / "model")
    assert np.abs(model.tagger.models["token"].dense).max() > 0
    assert list(annotate([unseen()], Model.load(tmp_path / "model"))) == list(annotate([unseen()], model))
    shutil.rmtree(own)
    with pytest.raises(Refusal, match="bert does not exist"):
        list(annotate([unseen()], Model.load(tmp_path / "model")))


def test_a_pupil_learns_from_unlabelled_text_and_needs_no_encoder(folder):
    encoder = Encoder(str(folder))
    lessons = [from_annotations(Clues(story, encoder)) for story in stories()]
    text = next(parsed([Document("news", "زلزله شهر را لرزاند و مذاکرات متوقف شد.")]))
    pupil = distilled(lessons, [text] * 3, "fa", encoder)
    assert pupil.encoder is None
    assert "میز" in found(unseen(), pupil.tag(unseen()))
    asked = questions.tokens(Clues(text, encoder))
    gaps = [
        np.abs(tagger.ask("token", asked) - pupil.teacher.ask("token", asked)).sum()
        for tagger in (pupil, distilled(lessons, [], "fa", encoder))
    ]
    assert gaps[0] < gaps[1]
    assert pupil.ready_for(encoder).models is pupil.teacher.models


def test_a_teacher_knows_its_encoder_under_another_name(folder, tmp_path):
    from transformers import BertModel

    encoder = Encoder(str(folder))
    lessons = [from_annotations(Clues(story, encoder)) for story in stories()]
    distilled(lessons, [], "fa", encoder).save(tmp_path / "starter")
    starter = Tagger.load(tmp_path / "starter")
    copy, other = (shutil.copytree(folder, tmp_path / name) for name in ("copy", "other"))
    BertModel(BertModel.from_pretrained(folder).config).save_pretrained(other)
    assert starter.ready_for(Encoder(str(copy))).models is starter.teacher.models
    assert starter.ready_for(Encoder(str(other))).models is starter.models
