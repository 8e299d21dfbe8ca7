description: A worked judge for something other than summaries, a shop's replies to its customers.
inputs: [policy, question, reply]
criteria:
  - name: 정확성
    ask: 답변이 고객의 질문에 답하고, 규정과 맞는가?
    weight: 3
    levels:
      상: {value: 1, means: 질문에 답했고 모든 내용이 규정과 맞는다.}
      중: {value: 0.5, means: 틀린 내용은 없으나 질문의 일부에만 답했다.}
      하: {value: 0, means: 질문에 답하지 않았거나 규정과 어긋난다.}

  - name: 말투
    ask: 답변이 공손하고 읽기 쉬운가?
    weight: 1
    range: [1, 5]

  - name: 필수 안내
    weight: 1
    checklist: [고객이 다음에 할 일을 알려 준다, 걸리는 기간이나 기한을 밝힌다]
