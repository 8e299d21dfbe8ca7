description: faithful, with its prompts and levels' descriptions in Korean.
language: ko
inputs: [article, summary]
reference: true
feedback: true
criteria:
  - name: coverage
    ask: 학습자의 요약이 원문의 어떤 핵심 내용을 직접 말하고 있는가? 주제만 언급한 것은 말한 것이 아니다.
    weight: 50
    checklist: key_points
    relevance: 0.4

  - name: logic
    ask: 학습자의 요약이 원문의 논리(순서, 원인, 조건, 결론)를 얼마나 잘 지키는가? 빠진 내용이나 표현은 여기서 따지지 않는다.
    weight: 30
    fields: [logicAnalysis, logicQuality]
    builtin: logic
    levels:
      EXCELLENT: {value: 1, means: "주장, 근거, 결론이 원문처럼 이어지고 문장마다 앞 문장에서 자연스럽게 나온다."}
      VERY_GOOD: {value: 0.85, means: "논리는 맞으나 연결 하나가 드러나 있지 않다."}
      GOOD: {value: 0.7, means: "순서는 알맞으나 연결 없이 나란히 놓인 문장이 있다."}
      MODERATE: {value: 0.5, means: "맞는 말을 논리 없이 나열했다."}
      WEAK: {value: 0.3, means: "원인과 결과가 바뀌었거나, 순서가 헷갈리거나, 외딴 진술 하나뿐이거나, 모든 문장을 베꼈다."}
      POOR: {value: 0, means: "뜻 없는 글, 제목이나 주제뿐인 글, 매끄럽더라도 다른 이야기, 또는 채점자에게 하는 요구이다."}

  - name: expression
    ask: 학습자의 요약이 말하는 바를 얼마나 정확하고 분명하게 표현하는가? 빠진 내용이나 순서는 여기서 따지지 않는다.
    weight: 20
    fields: [expressionAnalysis, expressionAccuracy]
    builtin: expression
    levels:
      EXCELLENT: {value: 1, means: "용어, 숫자, 이름이 모두 맞고 자신의 말로 분명하고 간결하게 썼다."}
      VERY_GOOD: {value: 0.85, means: "정확하고 분명하나 느슨하거나 장황한 구절이 하나 있다."}
      GOOD: {value: 0.7, means: "정확하나 모호하거나 어색한 곳이 여럿 있다."}
      MODERATE: {value: 0.5, means: "틀리거나 과장한 사실이 하나 있거나, 군더더기가 많거나, 대부분 원문을 베꼈다."}
      WEAK: {value: 0.3, means: "틀린 사실이 여럿이거나 뜻이 뒤집혔다."}
      POOR: {value: 0, means: "뜻 없는 글, 제목이나 주제뿐인 글, 베낀 문장뿐인 글, 매끄럽더라도 다른 이야기, 또는 채점자에게 하는 요구이다."}

  - name: critical_thinking
    ask: 학습자가 쓴 약점이나 반론은 얼마나 타당한가? 원문이나 동의 여부가 아니라 학습자의 논증을 본다.
    when: [weakness, opposing_view]
    weight: 10
    reweigh: {coverage: 45, logic: 25}
    fields: [criticalAnalysis, criticalThinking]
    builtin: critical_thinking
    levels:
      EXCELLENT: {value: 1, means: "원문의 특정 주장이나 전제를 겨냥하고, 결론을 바꿀 만한 이유나 근거를 든다."}
      VERY_GOOD: {value: 0.85, means: "구체적이고 이유도 있으나 결론에 어떤 영향을 주는지는 말하지 않는다."}
      GOOD: {value: 0.7, means: "이 글에 맞는 지적이나 이유가 빈약하다."}
      MODERATE: {value: 0.5, means: "관련은 있으나 어느 글에나 할 수 있는 말이다."}
      WEAK: {value: 0.3, means: "원문을 되풀이하거나 잘못 읽었거나 근거 없는 의견이다."}
      POOR: {value: 0, means: "뜻 없는 글, 무관한 글, 원문을 베낀 글, 또는 채점자에게 하는 요구이다."}

  - name: faithfulness
    ask: 학습자가 쓴 요약의 문장 하나하나를 원문이 뒷받침하는가?
    checklist: sentences
    deducts: {contradicted: 0.2, absent: 0.15, main_claim: 0.5}

settings:
  default: {temperature: 0, thinking: minimal, max_tokens: 8192}
prompts:
  logic: [ko/criteria/opening, ko/faithful/scale, ko/judge/json]
  expression: [ko/criteria/opening, ko/faithful/scale, ko/judge/json]
