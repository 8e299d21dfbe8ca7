"""Replying with no key: one line in the person's language, above what the tools, the search or the memory gave."""

from steadyscore.assistant.router.decision import LOOKUP, RECALL, TASK
from steadyscore.assistant.stages import Briefing, Reply

_FOUND = ("This is what the workspace shows.", "작업 공간에서 확인한 내용입니다.")
_LINES = {
    (LOOKUP, True): ("These passages are the closest match.", "가장 관련 있는 대목입니다."),
    (LOOKUP, False): (
        "Nothing in the stored articles or the docs matches. Try the words that the text itself would use.",
        "저장된 글과 문서에서 찾지 못했습니다. 본문에 나올 만한 낱말로 물어보세요. 제품 문서는 영어로 되어 있습니다.",
    ),
    (RECALL, True): ("This is what was said, word for word.", "그때 나눈 말을 그대로 옮깁니다."),
    (RECALL, False): ("I remember no earlier conversation about that.", "그 내용으로 나눈 대화는 기억에 없습니다."),
    (TASK, False): (
        "Writing needs a generative model. Connect Gemini or an OpenAI-compatible server, and ask again.",
        "글쓰기에는 생성 모델이 필요합니다. Gemini나 OpenAI 호환 서버를 연결한 뒤 다시 요청해 주세요.",
    ),
}
_HELP = (
    "I'm here. I can explain a swing, compare versions, show ratings, grade a summary, recommend an article, "
    "start a run, look something up, or recall what we said.",
    "네, 듣고 있어요. 점수 변동 설명, 버전 비교, 평점 조회, 요약 채점, 연습할 글 추천, 실행 시작, 자료 검색, "
    "지난 대화 찾기를 도와드릴 수 있어요.",
)


def introduce(question: Briefing, model: str) -> Reply:
    found = {LOOKUP: question.references, RECALL: question.recalled_turns}.get(question.route)
    english, korean = _FOUND if question.results else _LINES.get((question.route, bool(found)), _HELP)
    return Reply(reply=korean if question.language == "Korean" else english)
