"""Finding what a message is about, in the articles and the product's docs."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache

import jmespath

from steadyscore.assistant.turns import Reference
from steadyscore.base.paths import DOCS
from steadyscore.base.records import Trial
from steadyscore.base.words import excerpt
from steadyscore.judges.samples import samples
from steadyscore.runs.articles import stored_articles
from steadyscore.store import Store
from steadyscore.text.search import Document, Hit, search
from steadyscore.text.terms import terms, words

MOST_REFERENCES = 3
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


def subject(text: str, *, of_product: bool = False) -> list[str]:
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
    if hits := find(subject(text), articles(store), 1):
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
    query, stored = subject(request, of_product=True), articles(store)
    hits = find(query, [*stored, *_docs()], MOST_REFERENCES)
    if not hits and (translated := [own for korean, own in {**GLOSSARY, **glossary}.items() if korean in request]):
        hits = find([*translated, *filter(str.isascii, words(request))], _docs(), MOST_REFERENCES)
    if not hits:
        # A question may word everything differently but the article's own subject.
        titles = [Document(article.title, article.title) for article in stored]
        named = [hit.document.title for word in query[:MOST_WORDS] for hit in find([word], titles, 1)]
        hits = find(named[:1], [article for article in stored if article.title in named[:1]], MOST_REFERENCES)
    return [Reference(title=hit.document.title, passage=hit.passage) for hit in hits]


def web_sources(store: Store, trial: Trial) -> list[tuple[str, str]]:
    """The title and address of each page that Gemini's search grounding says it used."""
    sent = [json.loads(call.reply) for call in store.calls(trial) if call.answer and '"groundingChunks"' in call.reply]
    pages = jmespath.search("[].candidates[].groundingMetadata.groundingChunks[].web", sent)
    return [(web.get("title") or web["uri"], web["uri"]) for web in pages if web.get("uri", "").startswith("https://")]
