"""What research may search for, and which of its verdicts stand.

The author's own experience is kept out of every search, whatever a model has flagged. In doubt, a claim is withheld.
"""

import re
from collections.abc import Sequence

from steadyscore.base.messages import in_english, tr_name
from steadyscore.engine.stage import WebPage
from steadyscore.text.sentences import pieces_in
from steadyscore.text.terms import found_share, share, terms
from steadyscore.writer.facts import Statement, links, read, without_questions
from steadyscore.writer.stages import MOST_CLAIMS, Check, Checks
from steadyscore.writer.writing import Checked, Citation, SetAside

MOSTLY = 0.3
"""The share of a claim that may be wording found only in one personal sentence."""

_FIRST_PERSON = re.compile(
    r"\bI\b|\bus\b|\b(?i:me|my|myself|we|our|ours|ourselves|the (?:author|interviewee|speaker))\b"
    r"|(?<![가-힣])(?:[나저](?:는|도|의|를|에게|한테)|[내제]가|[내제] (?!\d)|저희|우리(?!나라|말)|필자|글쓴이)"
)
_CONTACT = re.compile(r"\w@\w|\b\d{2,4}[-. ]\d{3,4}[-. ]\d{4}\b|\b\d{6}-\d{7}\b")
_HEARSAY = re.compile(
    r"^(?:I|We)(?:['’]ve| have)? (?:also |once )?(?:read|heard)(?: that)? |^(?:제가|내가) (?:알|듣)기로는? "
)
_ATTRIBUTED = re.compile(
    r"(?i:\b(?:according to|stud(?:y|ies)|research(?:ers)?|scientists|statistics)\b)|따르면|알려[져졌진]|연구|통계"
)
_LONG_AGO = re.compile(r"(?:\bin |\b)(?:1\d\d|200)\d(?:년|(?<=in \d{4})\b)", re.IGNORECASE)
_ENGLISH_PAST = re.compile(
    r"\b(?:(?<!\bis )(?<!\bare )[a-z]{2,}[a-df-z]ed|was|were|had|did|went|took|got|made|lost|fell|cut|cost"
    r"|said|told|left|came|gave|ran|spent|paid|broke|quit|built|sold|bought|grew|rose|won|began|became)\b"
)
_FINALS, _SSANG_SIOT = 28, 20


class Experience:
    """What only the personal sentences of the material say."""

    def __init__(self, answers: str, notes: str) -> None:
        told, noted = read(without_questions(answers)), read(notes)
        self._personal = [sentence for sentence in told if _speaks_of_self(sentence) or _recounts(sentence)]
        self._personal += filter(_speaks_of_self, noted)
        public = [sentence for sentence in (*told, *noted) if sentence not in self._personal]
        self._public = pieces_in(public)

    def shown_by(self, claim: str) -> str:
        """Why the claim may not be searched for, or ""."""
        if _FIRST_PERSON.search(claim):
            return in_english("It speaks of the author.")
        if _CONTACT.search(claim):
            return in_english("It holds contact details.")
        stems = frozenset(terms(claim))
        private = frozenset(term for term in stems if found_share(term, self._public) < 1)
        for sentence in self._personal:
            telling = {*(figure.canonical for figure in sentence.figures), *terms(" ".join(sentence.names))}
            repeated = share(private, sentence.pieces) * len(private)
            if telling & private or repeated >= min(3, max(2, MOSTLY * len(stems)), len(sentence.terms) or 2):
                return in_english("It repeats the author's own experience.")
            if any(link in claim for link in sentence.links):
                return in_english("It holds one of the author's own links.")
        return ""


def _speaks_of_self(sentence: Statement) -> bool:
    return bool(_FIRST_PERSON.search(_HEARSAY.sub("", sentence.text)))


def _recounts(sentence: Statement) -> bool:
    """Whether a sentence tells of the author's past.

    Answers often leave "I" out, so their past tense is experience unless it cites a source or is history.
    """
    text = sentence.text
    finals = ((ord(letter) - ord("가")) % _FINALS for letter in text if "가" <= letter <= "힣" and letter != "있")
    public = _HEARSAY.match(text) or _ATTRIBUTED.search(text) or _LONG_AGO.search(text)
    return bool(_SSANG_SIOT in finals or _ENGLISH_PAST.search(text)) and not public


def searchable(flagged: Sequence[str], experience: Experience) -> tuple[list[str], list[SetAside]]:
    """The claims that a search may receive, and the others with the reason."""
    claims, withheld = list[str](), []
    too_many = in_english("Only {most_claims} are checked.", most_claims=MOST_CLAIMS)
    for claim in dict.fromkeys(filter(None, flagged)):
        if (reason := experience.shown_by(claim)) or len(claims) == MOST_CLAIMS:
            withheld.append(SetAside(text=claim, reason=reason or too_many))
        else:
            claims.append(claim)
    return claims, withheld


def grounded(answer: Checks, pages: Sequence[WebPage]) -> Checks:
    """Each address becomes that of the page that the search found, or is dropped.

    Google gives a page as a redirect and the name of its site, so a path that the model wrote is never trusted.
    """

    def found(url: str) -> list[str]:
        same = [page.url for page in pages if page.url.rstrip("/") == url.rstrip("/")]
        return same or [page.url for page in pages if _site(page.url) != _site(url) == _site(page.site)][:1]

    def held(check: Check) -> Check:
        return check.model_copy(update={"urls": [page for url in links(" ".join(check.urls)) for page in found(url)]})

    return answer.model_copy(update={"checks": [held(check) for check in answer.checks]})


def _site(url: str) -> str:
    """A url's site as Google names it: without www, or a language such as en."""
    return re.sub(r"^(https?://)?((www|[a-z]{1,2})\.(?=[^/.]{3,}\.))?|[/?#].*", "", url.lower())


def checked(claim: str, check: Check, passages: Sequence[Citation], *, web: bool) -> Checked:
    """The finding for a claim. Its verdict stands only on a source that the Researcher could have read."""
    if web:
        sources = [Citation(name=url) for url in links(" ".join(check.urls))]
    else:
        sources = [passages[n - 1] for n in dict.fromkeys(check.passages) if 1 <= n <= len(passages)]
    if sources or check.verdict == "no evidence":
        return Checked(claim=claim, verdict=check.verdict, analysis=check.analysis, sources=sources)
    said = tr_name(check.verdict)
    analysis = in_english("The Researcher said {verdict}, but named no source that it had read.", verdict=said)
    return Checked(claim=claim, verdict="no evidence", analysis=analysis, sources=[])
