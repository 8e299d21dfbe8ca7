"""The sample articles that ship with the product."""

from dataclasses import dataclass
from functools import cache

from steadyscore.base.paths import shipped_yaml
from steadyscore.base.records import Case, Entry, Label

BANDS = {"good": "65-100", "partial": "15-80", "junk": "0-10"}
RATER = "sample (model-labelled)"


@dataclass(frozen=True)
class Sample:
    id: str
    title: str
    article: str
    summaries: dict[str, str]
    """Under good, partial and junk."""
    reversed: str = ""
    invention: str = ""
    """A sentence that the article never says."""

    @property
    def every_summary(self) -> dict[str, str]:
        good, partial, junk = (self.summaries[quality] for quality in BANDS)
        false = {"invented": f"{good} {self.invention}", "reversed": self.reversed}
        return {"good": good, "partial": partial, **false, "junk": junk}


@cache
def samples() -> list[Sample]:
    return [Sample(**fields) for fields in shipped_yaml("samples.yaml")]


def sample_entries() -> list[Entry]:
    """Every sample summary as a case, labelled with the band that its score should fall in."""
    return [_entry(sample, quality) for sample in samples() for quality in sample.summaries]


def _entry(sample: Sample, quality: str) -> Entry:
    case = Case.of(article=sample.article, summary=sample.summaries[quality])
    band = Label(subject=case.id, kind="band", value=BANDS[quality], rater=RATER)
    return Entry(f"{sample.id}-{quality}", case, (band,))
