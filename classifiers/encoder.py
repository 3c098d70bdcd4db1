"""Frozen contextual vectors from a pretrained transformer. Importing this does not load torch."""

import re
from functools import cached_property
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any

import numpy as np

from corpus.document import Document
from corpus.errors import Refusal
from corpus.spelling import unify
from corpus.translation import gettext as _

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"
DEPTH = 0.75  # the ninth layer of twelve: the last ones serve the pretraining task
WINDOW = 500  # word pieces; a longer sentence is read in parts
BATCH_PIECES = 768
HUB_NAME = re.compile(r"\w[\w.-]*(/[\w.-]+)?")


class Encoder:
    """`name` is a folder, or a model of the Hugging Face hub that is on this machine. It is loaded on first need.

    Each document's vectors are kept in the `cache` folder; without one, for as long as the encoder lives.
    """

    def __init__(self, name: str, cache: Path | None = None) -> None:
        self.name = str(Path(name).resolve()) if Path(name).is_dir() else name
        self._given_cache = cache

    @cached_property
    def cache(self) -> Path:
        if self._given_cache:
            return self._given_cache
        self._temporary = TemporaryDirectory(prefix="perstime-vectors-")
        return Path(self._temporary.name)

    def vectors(self, document: Document) -> np.ndarray:
        """A float32 row for each token of the analysis: the mean of its word pieces, read within its sentence."""
        tokens = document.parse.tokens
        return self.read([[unify(t.text) for t in tokens[first:stop]] for first, stop in document.parse.sentences])

    def read(self, sentences: list[list[str]]) -> np.ndarray:
        path = self.cache / f"{sha256(repr((self.name, DEPTH, sentences)).encode()).hexdigest()[:32]}.npy"
        try:
            vectors = np.load(path)
        except (OSError, ValueError, EOFError):  # not cached yet, or cut short
            vectors = self._encode(sentences).astype(np.float16)
            self.cache.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self.cache, delete=False) as draft:  # workers may share the folder
                np.save(draft, vectors)
            Path(draft.name).replace(path)
        return vectors.astype(np.float32)

    def signature(self) -> list[float]:
        """A few numbers that a copy of the model gives too, whatever its name."""
        return self.read([["Rain", "باران"]])[:, :16].ravel().tolist()

    def matches(self, signature: list[float]) -> bool:
        own = self.signature()
        return len(own) == len(signature) and np.allclose(own, signature, atol=0.05)  # processors round differently

    def is_installed(self) -> bool:
        try:
            return bool(self._network)
        except Refusal:
            return False

    def install(self) -> None:
        """Downloads the model. Nothing else here goes to the network."""
        self._network = self._load(download=True)

    @cached_property
    def _network(self) -> tuple[Any, Any]:
        return self._load(download=False)

    def _load(self, *, download: bool) -> tuple[Any, Any]:
        if not (find_spec("torch") and find_spec("transformers")):
            raise Refusal(_("An encoder needs more libraries. In perstime's folder, run: pip install '.[full]'"))
        is_folder = Path(self.name).is_dir()
        if not is_folder and not HUB_NAME.fullmatch(self.name):
            raise Refusal(_("The encoder's folder {name} does not exist.").format(name=self.name))
        import torch
        from transformers import AutoConfig, AutoModel, AutoTokenizer, logging

        logging.set_verbosity_error()  # it would list the layers that are left out on purpose
        if not download:
            logging.disable_progress_bar()
        source = {"local_files_only": not download, "trust_remote_code": False}
        # Twice as fast where the processor has the instructions, and many times slower where it has not.
        dtype = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
        try:
            place = self.name if download or is_folder else _snapshot(self.name)
            config = AutoConfig.from_pretrained(place, **source)
            config.num_hidden_layers = max(1, round(DEPTH * config.num_hidden_layers))
            tokenizer = AutoTokenizer.from_pretrained(place, add_prefix_space=True, **source)
            network = AutoModel.from_pretrained(place, config=config, dtype=dtype, **source)
        except Exception as error:  # each file format and the hub's client raise their own
            if download or is_folder:
                message = _("The encoder {name} can't be loaded: {reason}")
            else:
                message = _("The encoder {name} is not on this machine. Get it with: perstime install_encoder {name}")
            raise Refusal(message.format(name=self.name, reason=str(error).partition("\n")[0])) from error
        is_like_bert = not config.is_encoder_decoder and getattr(config, "max_position_embeddings", 0) > 2
        if not is_like_bert or not tokenizer.is_fast or tokenizer.pad_token_id is None:
            raise Refusal(_("{name} is not a text encoder such as BERT or XLM-R.").format(name=self.name))
        return tokenizer, network.eval()

    def _encode(self, sentences: list[list[str]]) -> np.ndarray:
        tokenizer, network = self._network
        import torch

        firsts = np.cumsum([0, *map(len, sentences)])
        sums = torch.zeros(firsts[-1] + 1, network.config.hidden_size)  # the last row takes padding and markers
        counts = torch.zeros(len(sums))
        if not sentences:
            return sums[:-1].numpy()
        window = min(WINDOW, network.config.max_position_embeddings - 2)
        pieces = tokenizer(
            sentences, is_split_into_words=True, truncation=True, max_length=window, return_overflowing_tokens=True
        )
        for batch in _batches([len(ids) for ids in pieces["input_ids"]]):
            ids = torch.full((len(batch), len(pieces["input_ids"][batch[0]])), tokenizer.pad_token_id)
            mask, owners = torch.zeros_like(ids), torch.full_like(ids, len(sums) - 1)
            for row, part in enumerate(batch):
                first, words = firsts[pieces["overflow_to_sample_mapping"][part]], pieces.word_ids(part)
                ids[row, : len(words)] = torch.tensor(pieces["input_ids"][part])
                mask[row, : len(words)] = 1
                owners[row, : len(words)] = torch.tensor([firsts[-1] if w is None else first + w for w in words])
            with torch.no_grad():
                states = network(input_ids=ids, attention_mask=mask).last_hidden_state
            sums.index_add_(0, owners.flatten(), states.flatten(end_dim=1).float())
            counts += torch.bincount(owners.flatten(), minlength=len(sums))
        return (sums / counts.clamp(min=1)[:, None])[:-1].numpy()


def _snapshot(name: str) -> Path:
    """The folder of a downloaded model. Given its name, the hub's client calls home even with `local_files_only`."""
    from huggingface_hub import try_to_load_from_cache

    if not isinstance(config := try_to_load_from_cache(name, "config.json"), str):
        raise FileNotFoundError(name)
    return Path(config).parent


def _batches(lengths: list[int]) -> list[list[int]]:
    """Indexes in groups of like length, each with its longest first, so that little goes to padding."""
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        if not batches or (len(batches[-1]) + 1) * lengths[batches[-1][0]] > BATCH_PIECES:
            batches.append([])
        batches[-1].append(index)
    return batches
