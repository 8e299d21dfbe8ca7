"""Whether a draft keeps, alters or loses each kind of fact, or whether that cannot be told, and what it adds."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from steadyscore.judges.builtin.checking import CERTAIN, Claim, check
from steadyscore.models.entailment import Entail
from steadyscore.text.figures import Figure
from steadyscore.text.quotes import locate
from steadyscore.text.sentences import Sentence, Sentences, joined, pieces_in
from steadyscore.text.terms import found_share, pieces, share, terms, words
from steadyscore.writer.facts import Fact, Statement, exceptions, facts_of, read, stems_of, with_unit
from steadyscore.writer.retention.alignment import RETOLD, Alignment
from steadyscore.writer.retention.edits import dropped, in_same_place, small_words, swapped
from steadyscore.writer.retention.result import Fate

KEPT, LOST, UNSURE = Fate(state="kept"), Fate(state="lost"), Fate(state="unsure")
FOUNDED = 0.35
"""A sentence with a smaller share of its terms in the source says something else."""
UNRELATED = 0.02
MOST_READ = 100
"""Statements of one draft that the entailment model reads. The rest are judged by their words."""
FEWEST_TERMS = 3
"""Fewer are too few to call a sentence new."""

_MEASURES = frozenset(terms("seconds minutes hours days weeks months years")) | frozenset("%초분시일주년")
_LIMITING = re.compile(
    r"\b(?:but|only|not|save|aside|exempt|exclu|however|though)|n['’]t|다만|예외|제외|빼|않|아[니닌]|만 |면 |경우"
)


class Basis:
    """The source with its background: whatever a draft may draw on."""

    def __init__(self, text: str) -> None:
        sentences = read(text)
        self._text = text
        self.pieces = pieces_in(sentences)
        self._spelled = _spelled(sentences)
        self._figures = {figure.value: figure for sentence in sentences for figure in sentence.figures}
        self._links = {_address(link) for sentence in sentences for link in sentence.links}

    def has(self, fact: Fact) -> bool:
        if figure := fact.figure:
            return figure.value in self._figures or any(map(figure.agrees_with, self._figures.values()))
        if fact.kind == "name":
            unseen = (word for word in words(fact.text) if not _mentions(self._spelled, word))
            return all(share(stems_of(word), self.pieces) == 1 for word in unseen)
        if fact.kind == "link":
            return _address(fact.text) in self._links
        if fact.kind == "quotation":
            return locate(fact.text, self._text) is not None
        stems = stems_of(fact.text)
        return len(stems) < FEWEST_TERMS or share(stems, self.pieces) >= FOUNDED


class Step:
    """The text after one step, set against the source."""

    def __init__(self, alignment: Alignment, basis: Basis, entail: Entail | None) -> None:
        self._aligned, self._basis, self._entail = alignment, basis, entail
        self._read = 0
        self.dropped = cache(self._dropped)
        self._text = "\n".join(sentence.text for sentence in alignment.sentences)
        self._spelled = _spelled(alignment.sentences)
        self._links = {_address(link) for sentence in alignment.sentences for link in sentence.links}
        self._places = {sentence: n for n, sentence in enumerate(alignment.sentences)}
        self._told: dict[Statement, list[Statement]] = {sentence: [] for sentence in alignment.sentences}
        for statement, retellings in alignment.retellings.items():
            for sentence in retellings:
                self._told[sentence].append(statement)
        self._stray = {sentence: self._strays(sentence) for sentence in alignment.sentences}

    def fate(self, fact: Fact) -> Fate:
        statement = fact.sentence
        near = self._aligned.retellings.get(statement, [])
        if fact.kind == "link":
            return KEPT if _address(fact.text) in self._links else self._replaced(fact, near)
        if fact.kind == "quotation":
            return self._quotation(fact, near)
        if near and near[0].key == statement.key:
            return KEPT
        if fact.whole:
            return self._statement(statement, near) if near else self._untraced(statement)
        if fact.figure:
            return self._number(fact.figure, near or self._aligned.possible[statement])
        if fact.kind == "name":
            return self._name(fact, near)
        return self._exception(fact, near) if near else self._untraced(statement)

    def _dropped(self, statement: Statement) -> set[int] | None:
        """The positions of the words that are gone from it. None if its words lead to no retelling."""
        if not (near := self._aligned.retellings.get(statement)):
            return None
        if near[0].key == statement.key:
            return set()
        return dropped(statement, near, self._retold_by(near), pieces_in(self._neighbours(near)))

    def unfounded(self) -> Iterator[Fact]:
        for sentence in self._aligned.sentences:
            for fact in facts_of(sentence):
                # A number in words is usually the writer's own count ("two reasons").
                own_count = fact.figure and not fact.text[0].isdigit()
                if not (own_count or (fact.whole and self._told[sentence]) or self._basis.has(fact)):
                    yield fact
                    if fact.whole:
                        break

    def _statement(self, statement: Statement, near: list[Statement]) -> Fate:
        """The fate of a statement, apart from its phrases, numbers, names and exceptions, which have their own rows."""
        altered = Fate(state="altered", now=" ".join(each.text for each in near if each.asserts) or near[0].text)
        if (
            any(self._number(figure, near).state == "altered" for figure in statement.figures)
            or any(self._other_name(name, statement, near) for name in statement.names)
            or (len(near) == 1 and swapped(statement, near[0]))
        ):
            return altered
        gone, retold = self.dropped(statement) or (), Sentence(joined(near))
        left = Sentence(" ".join(word for n, word in enumerate(statement.plain.split()) if n not in gone))
        before, after = small_words(left.text), small_words(retold.text)
        if before - after or after - small_words(joined(self._retold_by(near))):
            return UNSURE
        units = {figure.unit for figure in statement.figures}
        wanted = (term for term in left.terms if not term[0].isdigit() and term not in units)
        missing = sum(found_share(term, retold.pieces) < RETOLD for term in wanted)
        if not missing:
            return KEPT
        claims = self._claims(left, near)
        if any(claim.clash >= CERTAIN for claim in claims):
            return altered
        new = sum(found_share(term, statement.pieces) < RETOLD for term in retold.terms)
        return KEPT if missing <= new and _follows(claims) else UNSURE

    def loss(self, statement: Statement) -> Fate:
        """The fate of words that are gone from a statement: lost, unless new words may say the same."""
        near = self._aligned.retellings[statement]
        reworded = any(each.share_in(self._basis.pieces) < 1 for each in near)
        return UNSURE if reworded and _follows(self._claims(statement, near)) else LOST

    def _untraced(self, statement: Statement) -> Fate:
        """The fate of a statement with no retelling: lost, unless an unexplained sentence may reword it."""
        if not (possible := self._aligned.possible[statement]):
            return LOST
        claims = self._claims(statement, possible)
        unrelated = claims and max(claim.support for claim in claims) < UNRELATED
        return LOST if unrelated and not statement.share_in(pieces_in(possible)) else UNSURE

    def _claims(self, statement: Sentence, within: Sequence[Statement]) -> Sequence[Claim]:
        """Check a statement against these sentences as the judges do. Empty if no model read it."""
        self._read += 1
        if self._entail is None or self._read > MOST_READ:
            return []
        return check([statement], Sentences([Sentence(joined(within))]), self._entail)[0].claims

    def _number(self, figure: Figure, near: list[Statement]) -> Fate:
        if any(_same(other, figure) for sentence in near for other in sentence.figures):
            return KEPT
        written = [other for sentence in near for other in sentence.figures]
        one_for_one = len(written) == sum(len(told.figures) for told in self._retold_by(near))
        for sentence in near:
            for other in self._stray[sentence]:
                if other.amount and figure.amount and other.amount[0] == figure.amount[0] and not one_for_one:
                    return UNSURE  # As 1시간 30분 for 90분.
                if one_for_one or other.unit == figure.unit or other.value == figure.value:
                    return Fate(state="altered", now=with_unit(other, sentence.plain))
        strays = (other for stray in self._stray.values() for other in stray)
        return KEPT if any(other.unit == figure.unit and _same(other, figure) for other in strays) else LOST

    def _strays(self, sentence: Statement) -> list[Figure]:
        """The numbers that came with none of the statements that the sentence retells."""
        expected = [figure for told in self._retold_by([sentence]) for figure in told.figures]
        return [figure for figure in sentence.figures if not any(_same(figure, known) for known in expected)]

    def _retold_by(self, sentences: list[Statement]) -> list[Statement]:
        return list(dict.fromkeys(told for sentence in sentences for told in self._told[sentence]))

    def _name(self, fact: Fact, near: list[Statement]) -> Fate:
        if other := self._other_name(fact.text, fact.sentence, near):
            return Fate(state="altered", now=other)
        parts = words(fact.text)
        shortened = any(_mentions(_spelled(near), part) for part in parts)
        initials = len(parts) > 2 and "".join(part[0] for part in parts) in self._spelled.split()
        return KEPT if _mentions(self._spelled, " ".join(parts)) or shortened or initials else LOST

    def _other_name(self, name: str, statement: Statement, near: list[Statement]) -> str:
        """The name that stands in this one's place, if any."""
        if _mentions(_spelled(near), " ".join(words(name))):
            return ""
        expected, initials = _spelled(self._retold_by(near)), "".join(word[0] for word in words(name))
        for sentence in near:
            for other in sentence.names:
                if other.lower() == initials or all(_mentions(expected, word) for word in words(other)):
                    continue
                if in_same_place(name, statement, other, sentence) or not self._basis.has(
                    Fact("name", other, sentence)
                ):
                    return other
        return ""

    def _quotation(self, fact: Fact, near: list[Statement]) -> Fate:
        """The fate of a quotation. Reported speech may be reworded, but words between quotation marks may not."""
        if locate(fact.text, self._text):
            return KEPT
        if (replaced := self._replaced(fact, near)) != LOST:
            return replaced
        return KEPT if share(stems_of(fact.text), pieces_in(self._neighbours(near))) >= RETOLD else LOST

    def _exception(self, fact: Fact, near: list[Statement]) -> Fate:
        rest = fact.sentence.plain.replace(fact.text, " ")
        general = pieces(stems_of(f"{rest} except unless excluding 제외"))
        own = frozenset(term for term in stems_of(fact.text) if not found_share(term, general))
        beside = self._neighbours(near)
        limiting = (each for each in beside if exceptions(each.plain) or _LIMITING.search(each.plain.lower()))
        if any(share(own, sentence.pieces) >= FOUNDED or fact.text in sentence.plain for sentence in limiting):
            return KEPT
        clauses = (clause for sentence in near for clause in exceptions(sentence.plain))
        others = [clause for clause in clauses if clause not in fact.sentence.plain]
        if not others:
            return UNSURE if share(own, pieces_in(near)) >= RETOLD else self.loss(fact.sentence)
        # Only the exception is new: the rest of the sentence was copied, so it is no rewording.
        copied = any(words(sentence.plain.replace(others[0], " ")) == words(rest) for sentence in near)
        return Fate(state="altered", now=others[0]) if copied else UNSURE

    def _replaced(self, fact: Fact, near: list[Statement]) -> Fate:
        others = (other for sentence in near for other in facts_of(sentence) if other.kind == fact.kind)
        return next((Fate(state="altered", now=other.text) for other in others if not self._basis.has(other)), LOST)

    def _neighbours(self, near: list[Statement]) -> list[Statement]:
        """The retellings and the sentences beside them, but not copies, since a retelling may be split in two."""
        beside = (sentence for own in near for sentence in self._aligned.sentences[max(0, self._places[own] - 1) :][:3])
        return [each for each in beside if each in near or all(each.key != told.key for told in self._told[each])]


def _follows(claims: Sequence[Claim]) -> bool:
    return bool(claims) and all(claim.support >= CERTAIN for claim in claims)


def _same(written: Figure, source: Figure) -> bool:
    if written.amount and source.amount and written.unit != source.unit:
        return written.amount == source.amount
    other_measure = written.unit != source.unit and {written.unit, source.unit} <= _MEASURES
    return not other_measure and (written.value == source.value or written.agrees_with(source))


def _spelled(sentences: Sequence[Statement]) -> str:
    return f" {' '.join(sentence.key for sentence in sentences)} "


def _mentions(spelled: str, word: str) -> bool:
    """Whether the text has the word. A Korean one may have particles or other nouns written against it."""
    return (f" {word} " if word.isascii() else word) in spelled


def _address(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link).rstrip("/")
