"""On a tiny model trained here, and served from a folder as Stanza's own site serves the published ones."""

import json
import subprocess
from functools import partial
from hashlib import md5
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from annotation.layers.storage import load
from annotation.layers.writing import start_layer
from annotation.learning.requests import request_preannotation
from annotation.projects.models import Project
from benchmarks.server import command, environment
from classifiers.parsing import parsed, stanza_parser
from corpus.document import Document
from corpus.errors import Refusal

pytestmark = [pytest.mark.full, pytest.mark.xdist_group("stanza")]

WORDS = [
    "1 باران باران NOUN N Number=Sing 3 nsubj _ _",
    "2 صدمه صدمه NOUN N Number=Sing 3 compound:lvc _ _",
    "3 می‌زند زد VERB V Tense=Pres 0 root _ _",
    "4 . . PUNCT P _ 3 punct _ _",
]
SMALL = "--hidden_dim 16 --num_layers 1 --batch_size 40"
NETWORK = f"{SMALL} --no_pretrain --no_char --word_emb_dim 16 --deep_biaff_hidden_dim 16 --word_dropout 0 --dropout 0"
STEPS = "--max_steps 60 --eval_interval 60 --optim adam --lr 0.03 --augment_nopunct 0 --lang fa --no_second_optim"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    from stanza.models import lemmatizer, parser, tagger

    folder = tmp_path_factory.mktemp("stanza")
    treebank = folder / "treebank.conllu"
    treebank.write_text(("\n".join(word.replace(" ", "\t") for word in WORDS) + "\n\n") * 20, encoding="utf-8")
    resources = {"packages": {"default": {"tokenize": "tiny"}}, "tokenize": {"tiny": {}}}
    for name, trainer, options in [
        ("pos", tagger, f"{NETWORK} {STEPS}"),
        ("lemma", lemmatizer, "--dict_only"),
        ("depparse", parser, f"{NETWORK} {STEPS} --no_checkpoint"),
    ]:
        files = ["--train_file", treebank, "--eval_file", treebank, "--save_dir", folder / "fa" / name]
        trainer.main([*map(str, files), "--save_name", "tiny.pt", "--shorthand", "fa_tiny", *options.split()])
        resources[name] = {"tiny": {"md5": md5((folder / "fa" / name / "tiny.pt").read_bytes()).hexdigest()}}
        resources["packages"]["default"][name] = "tiny"
    for name in ("resources.json", "resources_test.json"):
        (folder / name).write_text(json.dumps({"fa": resources}))
    return folder


def test_offsets_stay_true_to_the_text_as_typed(models):
    document = next(parsed([Document("rain", "😀\nباران صدمه مي زند.")], {"fa": models}))
    tokens = document.parse.tokens
    assert document.parse.parser.startswith("stanza-fa")
    assert [document.text[token.start : token.end] for token in tokens] == ["😀", "باران", "صدمه", "مي زند", "."]
    assert (tokens[3].lemma, tokens[3].upos, tokens[2].head, tokens[2].deprel) == ("زد", "VERB", 3, "compound:lvc")


def test_a_damaged_model_is_not_installed(models, tmp_path):
    stanza_parser.install("fa", tmp_path / "source", models)
    (tmp_path / "source/fa/pos/tiny.pt").write_bytes(b"cut short")
    with pytest.raises(Refusal, match="can't be loaded"):
        stanza_parser.install("fa", tmp_path / "target", tmp_path / "source")
    assert [path.name for path in tmp_path.iterdir()] == ["source"]


@pytest.mark.parametrize("place", ["", "missing/"])
def test_download(models, tmp_path, place):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=models)) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{site.server_port}"
        urls = {"STANZA_RESOURCES_URL": url, "STANZA_MODEL_URL": f"{url}/{place}{{lang}}/{{filename}}"}
        settings = environment(tmp_path, STANZA_RESOURCES_VERSION="test", **urls)
        ran = subprocess.run(command("install_stanza"), env=settings, capture_output=True, text=True)
        site.shutdown()
    assert (tmp_path / "files/stanza/fa").is_dir() == (ran.returncode == 0) == (not place), ran.stderr
    assert ("could not be downloaded" in ran.stderr) == bool(place)


def test_parsing_again_moves_no_annotation(models, document, project, annotator, run_jobs, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    request_preannotation(project=project, actor=None)
    run_jobs()
    layer = start_layer(document=document, owner=annotator, actor=annotator)
    before = layer.annotations
    stanza_parser.install("fa", tmp_path / "stanza/fa", models)
    for choice, name in [(Project.Parser.BEST, "stanza-fa"), (Project.Parser.BUNDLED, "bundled-fa")]:
        Project.objects.update(parser=choice)
        request_preannotation(project=project, actor=None, reparse=True)
        run_jobs()
        layer.refresh_from_db()
        reparsed = load(project.documents.get(), layer)
        assert reparsed.parse.parser.startswith(name)
        assert reparsed.annotations == before and before.tagged("EVENT")
