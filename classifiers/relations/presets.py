"""The paper's composite kernels (equations 6 to 11), and the ones that the annotator's classifier uses."""

from collections.abc import Callable
from dataclasses import dataclass

from classifiers.kernels.base import Kernel, polynomial
from classifiers.kernels.flat import Cosine, Overlap
from classifiers.kernels.sequences import Subsequence
from classifiers.kernels.trees import PartialTree, SubsetTree
from classifiers.relations import features
from classifiers.relations.paper_features import PaperFeatures
from classifiers.relations.structures import Shape, Weighting, dependency_path


@dataclass(frozen=True)
class Settings:
    """What inner cross-validation may search, and the switch of tables 5 and 8."""

    alpha: float = 0.95  # K_simple is at most 1, and the squared part up to 16
    cost: float = 1.0
    tree_decay: float = 0.4  # λ and μ of the tree kernels
    distance_decay: float = 0.5  # of the weights AAPD and AD
    string_decay: float = 0.5  # λ of the SSK
    with_ssk: bool = True


class Parts:
    """The paper's kernels by its names for them."""

    def __init__(self, settings: Settings, weighting: Weighting = "AAPD", sorted: bool = False) -> None:
        trans1 = Shape(1, weighting, settings.distance_decay, sorted)
        trans2 = Shape(2, weighting, settings.distance_decay)
        decay = settings.tree_decay
        self.simple = Overlap(PaperFeatures())
        self.sst1, self.sst2 = SubsetTree(trans1, decay), SubsetTree(trans2, decay)
        self.pt1, self.pt2 = PartialTree(trans1, decay, decay), PartialTree(trans2, decay, decay)
        self.ssk: Kernel | float = Subsequence(dependency_path, settings.string_decay) if settings.with_ssk else 0


def _preset(
    inner: Callable[[Parts], Kernel], weighting: Weighting, sorted: bool = False
) -> Callable[[Settings], Kernel]:
    """α K_simple + (1 − α) (1 + inner)²."""

    def kernel(settings: Settings) -> Kernel:
        parts = Parts(settings, weighting, sorted)
        return polynomial(settings.alpha, parts.simple, inner(parts))

    return kernel


PRESETS = {
    "PK-AAP": _preset(lambda k: k.sst1 + k.sst2 + k.ssk, "AAP"),  # equation 6
    "PK-AD": _preset(lambda k: k.sst1 + k.ssk, "AD"),  # 7
    "PK-AAPD": _preset(lambda k: k.sst1 + k.pt1 + k.ssk, "AAPD"),  # 8
    "Sorted-PK-AAPD": _preset(lambda k: k.sst1 + k.pt1 + k.ssk, "AAPD", sorted=True),  # 8, sorted
    "TB-K-AAPD": _preset(lambda k: k.pt1 + k.sst2 + k.ssk, "AAPD"),  # 9
    "TE-K-AAPD-E": _preset(lambda k: k.sst2 + k.ssk, "AAPD"),  # 10
    "TE-K-AAPD-F": _preset(lambda k: k.sst1 + k.pt2 + k.ssk, "AAPD"),  # 11
}


def own(settings: Settings) -> Kernel:
    """Ours: a quadratic kernel over richer features, the sorted tree, the path and, if there is one, the encoder."""
    k = Parts(settings, sorted=True)
    grammar = 2 * (Overlap(features.grammar) + Overlap(features.joint)) + 0.5 * Overlap(features.cues)
    words = Overlap(features.words) + 0.7 * Overlap(features.surroundings)
    return 0.06 * (1 + grammar + words + 0.3 * (k.pt1 + k.ssk) + 8 * Cosine(features.vectors)) ** 2


KERNEL = own(Settings())
COSTS = (1.0, 0.4)  # the lower suits links that annotators often disagree on
