"""Replying with no key: one line in the person's language, above what the search or the memory gave."""

from steadyscore.assistant.router.decision import LOOKUP, RECALL, TASK
from steadyscore.assistant.stages import Briefing, Reply
from steadyscore.base.messages import speaking, tr, tr_later

_LINES = {
    (LOOKUP, True): tr_later("These passages are the closest match."),
    (LOOKUP, False): tr_later(
        "Nothing in the stored articles or the docs matches. Try words that the text itself would use."
    ),
    (RECALL, True): tr_later("This is what was said, word for word."),
    (RECALL, False): tr_later("I remember no earlier conversation about that."),
    (TASK, False): tr_later("Writing needs a generative model. Connect one, and ask again."),
}
_HELP = tr_later("I can tell you whether a judge is steady, whether it is right, and what to do next.")


def introduce(question: Briefing, model: str) -> Reply:
    found = {LOOKUP: question.references, RECALL: question.recalled_turns}.get(question.route)
    with speaking("ko" if question.language == "Korean" else "en"):
        return Reply(reply=tr(_LINES.get((question.route, bool(found)), _HELP)))
