# Interviews made up for this project. `attach` names the article in samples.yaml that research can cite.

- title: 첫 김장에서 배운 것
  attach: kimchi
  notes: 독자는 김장을 처음 해 보는 동네 주민이다.
  answers: |-
    Q: 어떤 일을 하셨나요?
    A: 지난겨울 수원의 공유 주방에서 이웃 14명과 처음으로 김장을 했습니다. 배추 60포기를 절이는 데 9시간이 걸렸습니다.

    Q: 무엇이 어려웠나요?
    A: 베란다에 둔 김치 두 통은 열흘 만에 너무 시어졌습니다. 한 이웃은 "소금보다 온도가 더 무섭다"고 말했습니다. 김치는 온도가 높을수록 젖산균이 빨리 늘어 빨리 익는다고 알려져 있습니다.

    Q: 다음에는 어떻게 하실 건가요?
    A: 저희는 바로 먹을 겉절이를 제외하고 모두 냉장고에 넣을 생각입니다. 재료비는 한 집에 35,000원이었습니다. 조리법은 https://example.org/kimjang 에 올려 두었습니다.

- title: A year of rooftop bees
  attach: bees
  notes: The readers have never kept bees.
  answers: |-
    Q: What did you do?
    A: We put 3 hives on a library roof in Leeds. Our first harvest was 41 kilograms of honey.

    Q: What went wrong?
    A: We lost one colony in February because the wind tore off its lid. A neighbour told us, "Strap down everything you love."

    Q: What surprised you?
    A: Researchers say that the duration of a honeybee's waggle dance gives the distance to the flowers.

    Q: What is your advice?
    A: We inspect the hives every 7 days, except when it is raining. Our checklist is at https://example.org/hives.
