"""The data card: what a release holds, who or what labelled it, and how far they agreed. It names no account."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from annotation.dashboard import statistics
from annotation.layers.models import Layer
from annotation.projects.models import LANGUAGES
from annotation.releases import provenance
from annotation.releases.models import Release
from annotation.releases.provenance import BY_MODELS, MAKERS
from annotation.releases.sections import Section, Table
from annotation.releases.splitting import PARTS
from annotation.review.labels import attribute_name, tag_name
from corpus.comparison.agreement import INFLATION, MEASURES, Summary
from corpus.comparison.counts import Counts, Ratio
from corpus.document import Document
from corpus.formats.report import Report
from corpus.schema import TAGS


@dataclass
class Facts:
    """Gathered as the documents go into the zip, so that the card describes just those."""

    release: Release
    counts: dict[str, Counter[str]] = field(default_factory=lambda: {part: Counter() for part in PARTS})
    names_by_maker: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    languages: set[str] = field(default_factory=set)
    kept: Counts = field(default_factory=Counts)
    unconfirmed: int = 0
    losses: Report = field(default_factory=Report)

    def add(self, part: str, layer: Layer, document: Document) -> None:
        annotations = document.annotations
        self.counts[part].update(statistics.count(document))
        self.names_by_maker[provenance.maker(layer, annotations, self.release.model_labelled)].append(document.name)
        self.languages.add(document.lang)
        self.unconfirmed += sum(not item.confirmed for item in (*annotations.marks.values(), *annotations.tlinks))
        if proposals := provenance.proposals_for(layer):
            provenance.count_kept(self.kept, document, proposals)

    @property
    def total(self) -> Counter[str]:
        return sum(self.counts.values(), Counter())

    @property
    def by_models(self) -> list[str]:
        return sorted(name for maker in BY_MODELS for name in self.names_by_maker.get(maker, []))


def _figure(value: float | None, places: int = 1) -> str:
    return _("no data") if value is None else f"{value:.{places}f}"


def _count(ratio: Ratio) -> str:
    return f"{ratio.part:,} / {ratio.whole:,}"


def _listed(names: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(names)


def _opening(facts: Facts) -> Section:
    release, documents = facts.release, facts.total["size/documents"]
    languages = _listed(str(name) for code, name in LANGUAGES if code in facts.languages)
    said = [
        _("A corpus of events, times, signals and temporal links. Language: {languages}.").format(languages=languages)
    ]
    if facts.by_models:
        warning = _(
            "Model-labelled documents: {count} of {total}. Their labels come from a model, not from annotators."
        )
        said.append(warning.format(count=len(facts.by_models), total=documents))
    return Section(str(release), [*said, *filter(str.strip, release.description.splitlines())])


def _terms(release: Release) -> Section:
    today = timezone.localdate()
    citation = _("{project}, version {name}. Data set, {year}.").format(
        project=release.project, name=release.name, year=today.year
    )
    cited = ". ".join(filter(None, [release.authors.rstrip("."), citation]))
    made = _("Made with perstime on {date}.").format(date=today.isoformat())
    said = [_("Licence: {licence}").format(licence=release.licence), _("Cite as: {citation}").format(citation=cited)]
    return Section(_("Licence and citation"), [*said, made])


def _split(facts: Facts, earlier: Release | None) -> Section:
    said = [_("The split is by document, and copies of one text are in the same part.")]
    if earlier and facts.release.split_afresh:
        said.append(_("It was made afresh, so a test text may have been a training text in version {name}."))
    elif earlier:
        said.append(_("Each text that was in version {name} is in the same part as it was there."))
    columns = [statistics.sizes(counts) for counts in (*facts.counts.values(), facts.total)]
    rows = [[cells[0][0], *(f"{count:,}" for _label, count in cells)] for cells in zip(*columns, strict=True)]
    said = [line.format(name=earlier and earlier.name) for line in said]
    return Section(_("Size and split"), said, [Table(["", *PARTS, _("Total")], rows)])


def _labelling(facts: Facts) -> Section:
    said = [_("The guideline that the editor gives annotators is in guideline.html.")]
    if "imported" in facts.names_by_maker:
        said.append(
            _("Imported labels were made elsewhere, by people or by a model, and may follow another guideline.")
        )
    if facts.unconfirmed:
        unconfirmed = _("Marks and links that are model-labelled, as no person has confirmed them: {count}.")
        said.append(unconfirmed.format(count=facts.unconfirmed))
    if 0 < len(facts.by_models) < facts.total["size/documents"]:
        said.append(_("These documents are model-labelled: {names}").format(names=_listed(facts.by_models)))
    found = facts.names_by_maker
    rows = [[str(label), f"{len(found[maker]):,}"] for maker, label in MAKERS.items() if maker in found]
    return Section(_("How it was labelled"), said, [Table(["", _("Documents")], rows)])


def _proposals(kept: Counts) -> Section:
    title = _("Machine proposals kept")
    tags = [tag for tag in TAGS if kept.wholes[f"{tag}/same"]]
    if not tags:
        return Section(title, [_("No document was annotated from perstime's proposals.")])
    rows = []
    for tag in tags:
        same, changed, proposed = (kept.ratio(f"{tag}/{name}") for name in ("same", "changed", "proposed"))
        dropped = Ratio(same.whole - same.part - changed.part, same.whole)
        rows.append(
            [tag_name(tag), f"{same.whole:,}", *(_figure(r.percent) for r in (same, changed, dropped, proposed))]
        )
    said = _(
        "Annotators started from the proposals of rules or a model. The last column is the share of those documents' "
        "released marks and links that began as a proposal."
    )
    head = ["", _("Proposed"), _("Kept as proposed (%)"), _("Changed (%)"), _("Dropped (%)"), _("From a proposal (%)")]
    return Section(title, [said], [Table(head, rows)])


def _agreement(summary: Summary, models: list[str]) -> Section:
    if not summary.documents:
        return Section(_("Agreement"), [_("Not measured: no document was finished by two annotators.")])
    scope = _(
        "Measured before adjudication, on all the project's documents that were labelled more than once. "
        "Documents: {documents}. Labellers: {labellers}. Marks and links are compared by F1."
    )
    said = [scope.format(documents=summary.documents, labellers=len(summary.annotators))]
    if set(models) & set(summary.annotators):
        said.append(_("Model-labelled layers are among those compared, so this is not agreement between people."))

    def ratios(title: str, labels: dict[str, str]) -> Table:
        found = ((_(label), summary.measures[name]) for name, label in labels.items())
        return Table([title, "%", _("Count")], [[label, _figure(r.percent), _count(r)] for label, r in found])

    attributes = Table(
        [_("Attributes"), "%", _("Count"), _("Cohen's κ"), _("Fleiss' κ"), _("Krippendorff's α")],
        [
            [attribute_name(name), _figure(r.percent), _count(Ratio(r.agreed, r.items))]
            + [_figure(coefficient, 3) for coefficient in r.coefficients]
            for name, r in summary.attributes.items()
        ],
    )
    tables = [ratios(_("Finding marks and links"), MEASURES), attributes, ratios(_("Shared suggestions"), INFLATION)]
    return Section(_("Agreement"), said, [table for table in tables if table.rows])


def _statistics(counts: Counter[str]) -> Section:
    tables = [
        Table([each.title, _("Count"), "%"], [[row.label, f"{row.count:,}", _figure(row.share)] for row in each.rows])
        for each in statistics.tables(counts)
    ]
    return Section(_("Corpus statistics"), [] if tables else [_("no data")], tables)


def _files(facts: Facts) -> Section:
    said = [
        _("Each part is a folder, in the format {format}.").format(format=facts.release.get_to_display()),
        _("SHA256SUMS has the checksum of every other file. To check them, run: sha256sum -c SHA256SUMS"),
    ]
    if notes := facts.losses.notes:
        said += [
            _("The format could not hold everything, so the files differ from the counts above:"),
            *(note.summary for note in notes),
        ]
    return Section(_("Files"), said)


def data_card(facts: Facts, agreement: Summary, earlier: Release | None) -> list[Section]:
    return [
        _opening(facts),
        _terms(facts.release),
        _split(facts, earlier),
        _labelling(facts),
        _proposals(facts.kept),
        _agreement(agreement, facts.release.model_labelled),
        _statistics(facts.total),
        _files(facts),
    ]
