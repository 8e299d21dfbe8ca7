"""Checking the flagged claims against the documents, or on the web."""

import re
from collections.abc import Sequence
from dataclasses import replace

from steadyscore.base.messages import in_english
from steadyscore.base.words import excerpt
from steadyscore.engine.stage import WebPage
from steadyscore.runs.articles import stored_articles
from steadyscore.text.search import Document, search
from steadyscore.writer.facts import links
from steadyscore.writer.privacy import Experience
from steadyscore.writer.stages import MOST_CLAIMS, RESEARCHER, Check, Checks, Claims, Desk
from steadyscore.writer.work import Work, WriterOptions, with_
from steadyscore.writer.writing import Checked, Citation, SetAside

PASSAGES_PER_CLAIM = 2


def research(work: Work, flagged: Sequence[str], desk: Desk) -> Desk:
    """Check the flagged claims, and return the desk with the findings on it."""
    result, claims = work.result, _public(work, flagged)
    attached = [Document(excerpt(text.partition("\n")[0]), text) for text in work.case.inputs.get("documents", ())]
    documents = [*attached, *stored_articles(work.store)] if claims else []
    hits = (hit for claim in claims for hit in search(claim, documents, PASSAGES_PER_CLAIM))
    result.passages = list(dict.fromkeys(Citation(name=hit.document.title, passage=hit.passage) for hit in hits))
    passages = [str(passage) for passage in result.passages]

    allowed = WriterOptions.model_validate(work.context.version.options).web_search
    web = bool(claims) and allowed and work.context.backend(RESEARCHER).model.startswith("gemini:")
    if web:
        question = Claims(form=desk.form, language=desk.language, claims=claims, web=True)
    else:
        question = Claims(**desk.model_dump(exclude={"passages"}), claims=claims, passages=passages)
    checks = work.ask(replace(RESEARCHER, ground=_grounded), question).checks
    shown = [] if web else result.passages
    result.research = [_checked(claim, check, shown, web=web) for claim, check in zip(claims, checks, strict=False)]
    return with_(desk, findings=[str(checked) for checked in result.research], passages=passages if web else [])


def _public(work: Work, flagged: Sequence[str]) -> list[str]:
    experience, claims = Experience(work.material.answers, work.material.notes), list[str]()
    for claim in dict.fromkeys(filter(None, flagged)):
        reason = experience.shown_by(claim)
        if reason or len(claims) == MOST_CLAIMS:
            reason = reason or in_english("Only {most_claims} are checked.", most_claims=MOST_CLAIMS)
            work.result.withheld.append(SetAside(text=claim, reason=reason))
        else:
            claims.append(claim)
    return claims


def _grounded(answer: Checks, pages: Sequence[WebPage]) -> Checks:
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


def _checked(claim: str, check: Check, shown: Sequence[Citation], *, web: bool) -> Checked:
    """The finding for a claim. Its verdict stands only on a source that the Researcher could have read."""
    sources = [shown[n - 1] for n in dict.fromkeys(check.passages) if 1 <= n <= len(shown)]
    sources += [Citation(name=url) for url in links(" ".join(check.urls)) if web]
    if sources or check.verdict == "no evidence":
        return Checked(claim=claim, verdict=check.verdict, analysis=check.analysis, sources=sources)
    analysis = in_english("The Researcher said {verdict}, but named no source that it had read.", verdict=check.verdict)
    return Checked(claim=claim, verdict="no evidence", analysis=analysis, sources=[])
