extends: router
description: Routes a message, uses its tools, and replies from a persona, a profile, references and memory.
pipeline: assistant
settings:
  reply: {temperature: 0.7, max_tokens: 8192}
prompts:
  route: [assistant/route]
  tools: [assistant/tools]
  reply: [assistant/reply]
options:
  persona: You are the assistant of Steadyscore, a dashboard that grades summaries. Be friendly, plain and brief.
  window: 6
  # Lets a question in Korean find the docs, which are in English.
  glossary: {
    스윙: swing, 편차: swing, 변동: swing, 신뢰도: reliability, 신뢰구간: interval, 일치: agreement, 카파: kappa,
    투표: votes, 반복: repeats, 비교: comparison, 점수: score, 채점: grade, 등급: grade, 배점: points, 가중치: weights,
    커버리지: coverage, 논리: logic, 표현: expression, 핵심: key points, 루브릭: rubric, 합격: pass mark, 요약: summary,
    제한: limit, 글자: characters, 파일: file, 케이스: cases, 형식: format, 엑셀: xlsx, 내보내: export, 가져오: import,
    가져올: import, 저장: stored, 백업: backup, 삭제: erase, 설치: install, 버전: version, 모델: model, 비용: cost,
    프로브: probes, 고정: pinned, 평점: ratings, 별점: ratings, 라우터: router, 기억: memory, 명령: command
  }
