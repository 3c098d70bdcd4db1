"""The rules' accuracy from raw text: the Persian check set, Hengam's time spans, and TempEval-3's training files."""

from pathlib import Path

from benchmarks import hengam
from benchmarks.common import arguments, persian_split, report
from benchmarks.times import scores

EVENTS = ("event_token_f1", "event_exact_f1", "class_accuracy", "verb_form_accuracy", "corrections_per_100_events")
TIMES = ("timex_overlap_f1", "timex_value_f1")


def main(data: Path) -> None:
    persian = scores(persian_split(data)[1], "fa", *EVENTS, *TIMES, "signal_overlap_f1")
    english = data / "timeml/tempeval3-training"
    report(
        **{name.removeprefix("fa_"): figure for name, figure in persian.items()},
        **hengam.figures(data),
        # The English event rules were written with TimeBank at hand. AQUAINT's polarity and pos are unusable.
        **scores([english / "TimeBank"], "en_timebank", *EVENTS[:1], *EVENTS[2:4], *TIMES),
        **scores([english / "AQUAINT"], "en_aquaint", "event_token_f1", "class_accuracy", *TIMES),
    )


if __name__ == "__main__":
    main(arguments(__doc__).parse_args().data)
