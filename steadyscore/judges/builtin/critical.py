"""Critical thinking: does the reader's objection engage with the article, add something and give a reason?"""

import re

from steadyscore.judges.builtin.grading import WORST, Finding, phrase
from steadyscore.judges.builtin.matching import Matcher
from steadyscore.judges.stages.summary import Submission
from steadyscore.text.passages import Passage, article_document
from steadyscore.text.quotes import addresses_the_judge
from steadyscore.text.terms import found_share

FEWEST_SHARED = 2
FEWEST_OWN = 4

_REASON = re.compile(
    r"\b(?:because|since|so|therefore|thus|if|unless|although|whereas|without|for example|for instance|which means)\b"
    r"|때문|므로|따라서|왜냐|예를 들|예컨대|근거|[다으라되하]면\s|[어아해여라]서\s|없[어이]\s|않아\s|니까|탓",
    re.IGNORECASE,
)
_ABOUT_THE_TEXT = re.compile(r"\b(?:article|author|writer|evidence|source)s?\b|기사|필자|저자|근거|출처", re.IGNORECASE)


def findings(question: Submission, matcher: Matcher) -> list[Finding]:
    def finding(name: str, cost: int) -> Finding:
        return Finding(phrase(name, question.summary_language), cost)

    response = Passage.of(f"{question.weakness} {question.opposing_view}")
    known = article_document(question.article).pieces
    shared = sum(found_share(term, known) >= 0.5 for term in response.terms)
    own = len(response.terms) - shared
    if addresses_the_judge(response.text) or shared + bool(_ABOUT_THE_TEXT.search(response.text)) < FEWEST_SHARED:
        return [finding("no objection", WORST)]
    return [
        finding("own idea", 0) if own >= FEWEST_OWN else finding("restates", 3),
        finding("reasoned", 0) if _REASON.search(response.text) else finding("unreasoned", 1),
        finding("both parts", 0) if question.weakness and question.opposing_view else finding("one part", 1),
    ]
