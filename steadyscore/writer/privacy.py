"""Keeps the author's own experience out of searches, whatever a model has flagged. In doubt, a claim stays in."""

import re

from steadyscore.base.messages import in_english
from steadyscore.text.sentences import pieces_in
from steadyscore.text.terms import found_share, share, terms
from steadyscore.writer.facts import Statement, read, without_questions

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
    korean_past = any(
        "가" <= letter <= "힣" and (ord(letter) - ord("가")) % _FINALS == _SSANG_SIOT and letter != "있"
        for letter in text
    )
    public = _HEARSAY.match(text) or _ATTRIBUTED.search(text) or _LONG_AGO.search(text)
    return bool(korean_past or _ENGLISH_PAST.search(text)) and not public
