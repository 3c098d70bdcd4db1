from collections import Counter

import pytest

from corpus.comparison.coefficients import cohen_kappa, fleiss_kappa, krippendorff_alpha


def test_cohen_1960():
    """His table 2: 200 items in three categories, with kappa .492."""
    table = [[88, 14, 18], [10, 40, 10], [2, 6, 12]]
    ratings = {(str(i), str(j)): n for i, row in enumerate(table) for j, n in enumerate(row)}
    assert cohen_kappa(ratings) == pytest.approx(0.492, abs=5e-4)


def test_fleiss_1971():
    """His table 1: 30 patients, six psychiatrists each and five diagnoses, with kappa .430."""
    table = (
        "00060 03003 01401 00006 03030 20400 00402 20310 20040 00006 10050 11040 03300 10050 02031 "
        "00501 30012 51000 02040 10203 00006 01050 02013 20040 10041 05010 40002 02040 10500 00006"
    )
    ratings = Counter(tuple("".join(d * int(n) for d, n in zip("abcde", row, strict=True))) for row in table.split())
    assert fleiss_kappa(ratings) == pytest.approx(0.430, abs=5e-4)


@pytest.mark.parametrize(
    ("observers", "alpha"),
    [
        (["0100000010", "1110010000"], 0.095),
        (["aabbdcccedda", "babbbccceddd"], 0.692),
        (["123321412...", "1233224125.3", ".3332342251.", "12332441251."], 0.743),
    ],
)
def test_krippendorff_2011(observers, alpha):
    """His examples A, B and C. A dot is a missing value."""
    ratings = Counter(tuple(value for value in unit if value != ".") for unit in zip(*observers, strict=True))
    assert krippendorff_alpha(ratings) == pytest.approx(alpha, abs=5e-4)


@pytest.mark.parametrize("coefficient", [cohen_kappa, fleiss_kappa, krippendorff_alpha])
def test_no_items_or_one_label_give_no_figure(coefficient):
    assert coefficient({}) is None
    assert coefficient({("POS", "POS"): 49}) is None
    assert coefficient({("POS", "POS"): 3, ("NEG", "NEG"): 1}) == 1
