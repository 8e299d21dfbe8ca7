"""Finding what a message is about, in the articles, the product's docs and the earlier turns."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import UTC, date, timedelta
from functools import cache

import jmespath

from steadyscore.assistant.router.routing import RECALL, SMALL_TALK
from steadyscore.assistant.turns import Reference, Remembered
from steadyscore.base.paths import DOCS
from steadyscore.base.records import Trial
from steadyscore.base.words import excerpt
from steadyscore.judges.samples import samples
from steadyscore.runs.articles import stored_articles
from steadyscore.store import Store
from steadyscore.text.search import Document, Hit, search
from steadyscore.text.terms import terms, words

MOST_FOUND = 3
MOST_WORDS = 25
GLOSSARY = {"흔들림": "swing", "분산": "variance", "비중": "share", "시행": "trial", "관련성": "relevance"}
"""The Korean interface's own words. A version adds to them."""
_TRANSLATORS = "korean.md"
"""It lists every term, and explains none."""

_ASKING = re.compile(
    r"(?:tell|told|show|find|look|search|explain|please|mean|article|passage|doc|docs|documentation|anything|something"
    r"|thing|know|need|want|summary|grade|score|piece|work|defined?|calculated?|computed?)s?$"
    r"|계산|뭐|뭘|뭔|무슨|무엇|왜|어떻|어떤|어디|언제|누가|얼마|알려|찾아|보여|설명|검색|기사|문서|관련|대해|관한|뜻|있[어나니]|나와|나오"
    r"|요약|채점|해줘|주세요|부탁|(?:몇|좀|줘|글|거|내|내가|제가|해|돼)$"
)
_PRODUCT_WORDS = re.compile("summary|grade|score|요약|채점")
_RECALLING = re.compile(
    r"remember|remind|recall|recap|forg[eo]t|ask|talk|discuss|mention|spoke|conversation|chat|message|question|answer"
    r"|repeat|earlier|previous|bring|brought|(?:last|time|ago|today|yesterday|first|week|far|back|gave|leave)$"
    r"|기억|까먹|대화|얘기|이야기|말[했한해하]|물어|질문|답변|언급|메시지|아까|어제|오늘|방금|지난|저번|예전|이전|그때|처음|우리|지금"
    r"|했|하셨|(?:전에|첫|적|네가|내용|말)$"
)
_DAYS_BACK = {r"\btoday\b|오늘": 0, r"\byesterday\b|어제": 1}
_FIRST = re.compile(r"\bfirst\b|처음|첫", re.IGNORECASE)


def topic(text: str, *, of_product: bool = False) -> list[str]:
    """The words that say what is asked about, without those that do the asking."""
    said = filter(terms, (word.strip("?.!,\"'“”") for word in text.lower().split()))
    return [word for word in said if not _ASKING.match(word) or (of_product and _PRODUCT_WORDS.match(word))]


def find(query: Sequence[str], documents: Sequence[Document], limit: int) -> list[Hit]:
    return search(" ".join(query[:MOST_WORDS]), documents, limit)


def heading(article: str) -> str:
    return excerpt(article.partition("\n")[0])


def articles(store: Store) -> list[Document]:
    texts = [*(stored.text for stored in stored_articles(store)), *(sample.article.strip() for sample in samples())]
    return [Document(heading(text), text) for text in dict.fromkeys(texts)]


def article_about(store: Store, text: str) -> str | None:
    """The article that a text is about, found by its passages or else by a sample's name."""
    if hits := find(topic(text), articles(store), 1):
        return hits[0].document.text
    named = (each for each in samples() if re.search(rf"(?<![a-z]){each.id.replace('-', '.?')}(?![a-z])", text.lower()))
    return next((sample.article.strip() for sample in named), None)


@cache
def _docs() -> list[Document]:
    """A document for each section. The rows of a table and the items of a list become paragraphs."""
    found = []
    for path in sorted(set(DOCS.glob("*.md")) - {DOCS / _TRANSLATORS}):
        text = re.sub(r"(?m)^```(?s:.*?)^```$|\*\*|`|(?<=\])\([^)]*\)", "", path.read_text(encoding="utf-8"))
        text = re.sub(r"(?m)^- ", "\n", re.sub(r"(?m)(?:^\|.*\n)+", _rows_as_prose, text))
        for heading, body in re.findall(r"(?ms)^#+ ([^\n]+)\n(.*?)(?=^#+ |\Z)", text):
            paragraphs = "\n\n".join(" ".join(part.split()) for part in body.split("\n\n") if part.strip())
            found.append(Document(f"docs/{path.name}, {heading}", f"{heading}: {paragraphs}"))
    return found


def _rows_as_prose(table: re.Match[str]) -> str:
    """Turn a table's rows into paragraphs. A row is quoted alone, so each cell takes its column's name along."""
    header, _, *rows = ([cell.strip() for cell in line[1:-1].split("|")] for line in table[0].splitlines())
    named = ([row[0], *(f"{a}: {b}" for a, b in zip(header[1:], row[1:], strict=False) if b)] for row in rows)
    return "".join(f"\n{'; '.join(cells)}\n" for cells in named)


def look_up(store: Store, request: str, glossary: Mapping[str, str]) -> list[Reference]:
    """The passages of the articles and docs that match a request.

    The docs are in English, so a Korean question also reaches them through the glossary.
    """
    query, stored = topic(request, of_product=True), articles(store)
    hits = find(query, [*stored, *_docs()], MOST_FOUND)
    if not hits and (translated := [own for korean, own in {**GLOSSARY, **glossary}.items() if korean in request]):
        hits = find([*translated, *filter(str.isascii, words(request))], _docs(), MOST_FOUND)
    if not hits:
        # A question may word everything differently but the article's own subject.
        titles = [Document(article.title, article.title) for article in stored]
        named = [hit.document.title for word in query[:MOST_WORDS] for hit in find([word], titles, 1)]
        hits = find(named[:1], [article for article in stored if article.title in named[:1]], MOST_FOUND)
    return [Reference(title=hit.document.title, passage=hit.passage) for hit in hits]


def related(earlier: Sequence[Remembered], words: Sequence[str]) -> list[Remembered]:
    """The earlier turns that match these words, oldest first. Turns that only recalled others are left out."""
    own = [turn for turn in reversed(earlier) if turn.route != RECALL]
    messages = [Document(turn.trial_id, turn.message) for turn in own]
    replies = [Document(turn.trial_id, turn.said) for turn in own if turn.route != SMALL_TALK]
    found = [hit.document.title for side in (messages, replies) for hit in find(words, side, MOST_FOUND)]
    kept = list(dict.fromkeys(found))[:MOST_FOUND]
    return [turn for turn in earlier if turn.trial_id in kept]


def recall(earlier: Sequence[Remembered], request: str) -> list[Remembered]:
    """The turns on the subject that is asked about. With no subject, the latest, or the first."""
    earlier = [turn for turn in earlier if turn.route != RECALL]
    for pattern, days in _DAYS_BACK.items():
        if re.search(pattern, request, re.IGNORECASE):
            day = date.today() - timedelta(days)
            earlier = [turn for turn in earlier if turn.at.replace(tzinfo=UTC).astimezone().date() == day]
    words = [word for word in topic(request, of_product=True) if not _RECALLING.match(word)]
    if not words:
        return earlier[:1] if _FIRST.search(request) else earlier[-MOST_FOUND:]
    loosely = (related(earlier, [word]) for word in sorted(words, key=len, reverse=True))
    return related(earlier, words) or next(filter(None, loosely), [])


def web_sources(store: Store, trial: Trial) -> list[tuple[str, str]]:
    """The title and address of each page that Gemini's search grounding says it used."""
    sent = [json.loads(call.reply) for call in store.calls(trial) if call.answer and '"groundingChunks"' in call.reply]
    pages = jmespath.search("[].candidates[].groundingMetadata.groundingChunks[].web", sent)
    return [(web.get("title") or web["uri"], web["uri"]) for web in pages if web.get("uri", "").startswith("https://")]
