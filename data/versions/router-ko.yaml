extends: router
description: The same router with its instructions and descriptions in Korean.
prompts:
  route: [router/route-ko]
  tools: [router/tools-ko]
options:
  routes:
    small_talk: 인사, 감사, 감정 표현이나 잡담. 찾거나 처리할 것이 없다.
    recall: 이전 대화에서 오간 말을 묻는다.
    lookup: 저장된 글에 나오는 사실이나, 제품과 그 통계가 어떻게 동작하는지를 묻는다.
    task: 글을 쓰거나 줄이거나 번역하거나 고쳐 달라고 한다.
    capability: "작업 공간의 데이터에 도구 하나를 써야 한다: 실행의 점수 변동 설명, 버전 비교, 평점 조회, 요약 채점, 글 추천, 실행 시작."
    cascade: 한 메시지에서 그 도구들로 여러 단계를 요청한다.
  tools:
    explain_swing: 실행의 점수가 얼마나, 왜 흔들리는지 설명한다.
    compare_versions: 두 버전의 실행을 비교한다.
    show_ratings: 사람들이 결과에 준 평점을 보여 준다.
    grade_summary: 사용자가 쓴 요약을 채점한다.
    recommend_article: 사용자가 연습할 글을 고른다.
    start_run: 샘플 케이스로 버전의 새 실행을 시작한다.
