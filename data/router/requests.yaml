# What a conversation adds to its version's router. Each text is appended to the version's own of that name.
#
# examples/ holds a file of messages for each route and tool, all model-written. The first three go into a model's
# prompt, and the built-in router learns from them all. A name is written as its kind: somerun, somecriterion, somecase,
# somesamples or somesamecases.

# These words go to their tool with or without a model. Only those under `accept` are consent.
exact:
  accept: [y, "yes", yes please, yes go ahead, go ahead, 네, 예, 응, 네 진행하세요]
  decline: ["no", no thanks, forget it, 아니, 아니요, 아니오, 아뇨]
  stop: [stop, cancel, stop it, please stop, 멈춰, 그만, 취소, 중지]
  steady_run: [fix it, 고쳐줘]

# Other names for the latest run, for sets of cases and for the built-in criteria. `{}` is a case's name.
aliases:
  latest: [last run, latest run, newest run, most recent run, recent run, 최근 실행, 마지막 실행, 지난 실행, 최신 실행, 최근 런, 마지막 런]
  samples: [sample cases, 샘플, 예제 케이스]
  same cases: [these cases, its cases, 같은 케이스, 같은 사례, 동일한 케이스, 이 케이스들]
  case: ["case {}", "케이스 {}", "사례 {}", "{}번 케이스", "{}번 사례"]
  coverage: [커버리지, 핵심 내용]
  faithfulness: [충실성, 충실도, 사실성]
  logic: [논리성]
  expression: [표현력]

routes:
  capability: >-
    Also: whether the judge is right, which run is best, what to label or do next, steadying a judge, the same question
    about another run, keeping, showing or dropping a preference, refusing a proposal, or stopping work.
  unclear: It cannot be told what is wanted, or it is something that this assistant cannot do.

tools:
  explain_swing: It may be asked of one criterion or one case.
  start_run: Or make a run again, on its own cases.
  check_right: Say whether a run's judge agrees with people.
  rank_runs: Rank all the runs on the subject's cases, or three or more that are named.
  label_next: Say which cases people should label next.
  next_steps: Say what to do next about a run.
  steady_run: Propose a search for a version that swings less.
  follow_up: Ask the last question again, about another name or in more detail.
  remember: Keep a lasting preference or fact that the person states about themselves.
  forget: Drop such a note.
  show_profile: Show the preferences and notes that are kept of the person.
  decline: Refuse what was just proposed.
  stop: Stop work that is running.

# Phrases that mean the same to the built-in router. A group named after a route or a tool also speaks for it.
cues:
  explain_swing: >-
    stable, steady, consistent, consistency, stability, shak*, all over the place, scatter*, jitter*, standard deviation,
    culprit, blame, move, moves, moving, repeatable, 안정적, 일관, 요동, 범인, 주범, 제각각, 재현, 표준편차, 탓, 뒤집, 기복
  compare_versions: beat, beats, head to head, stack*, hold up, 견줘, 견주, 붙여, 대조, 이랑, 하고는, 둘 중, 둘이
  check_right: >-
    right, correct, accura*, agree*, harsh*, lenient, strict, generous, bias*, trust*, match*, align*, in line with, tough,
    too easy, too hard, too soft, too high, too low, valid, fair, inflat*, 정확, 맞아, 맞나, 맞는, 맞게, 맞긴, 일치, 믿, 엄격, 엄하,
    박하, 박한, 박해, 후하, 후한, 후해, 짜게, 짜다, 짠, 관대, 깐깐, 편향, 타당, 공정, 빡빡, 너그
  humans: >-
    human*, people, teacher*, expert*, annotator*, by hand, manual*, person, 사람, 인간, 선생님, 교사, 전문가, 수동, 직접, 손으로
  rank_runs: >-
    rank*, best, leaderboard, winner, wins, top, of all, all the runs, all runs, all of them, every run, overall, standings,
    steadiest, 순위, 랭킹, 등수, 1등, 일등, 제일, 가장, 최고, 순서대로, 순으로, 줄 세, 통틀어, 전체 중, 전부, 베스트
  label_next: label*, annotat*, hand-grade, hand grade, hand-score, ground truth, gold, 라벨, 레이블, 정답, 검수, 어노테이션
  next_steps: >-
    next, now what, what now, advice, advise, should we, should i, would you do, priorit*, plan, to do, from here, move,
    다음, 이제, 앞으로, 조언, 해야, 하면 좋, 할 일, 우선, 뭐부터, 어떡, 어쩌, 액션, 계획
  steady_run: >-
    fix, stabili*, reduce, lower, calm, tame, steadier, less, cut, shrink, bring down, get rid, tighten, minimi*, 안정화, 안정시,
    줄여, 줄이, 줄일, 고쳐, 고치, 고칠, 잡아, 잡을, 낮춰, 낮추, 덜, 없애, 해결, 안 흔들리게, 일정하게
  follow_up: ^and, ^what about, ^how about, ^same, ^now, instead, i meant, too, ^그럼, ^그러면, ^그리고, 는?, 은?, 는요, 은요, 말고, 도?
  ruled_out: not, instead of, rather than, except, never, 말고, 대신, 아니라, 아니고, 빼고
  another_run: >-
    other one, other run, previous, earlier run, first run, first one, second run, second one, old one, older, oldest,
    one before, yesterday's, 이전 실행, 이전 버전, 이전 거, 예전, 첫 실행, 번째 실행, 다른 실행, 다른 버전, 다른 거, 전에 돌린, 어제 돌린
  start_run: again, once more, one more, redo, fresh, fire, 다시, 한 번 더, 한번 더, 새로, 돌릴, 돌리자
  remember: >-
    remember, keep in mind, note that, from now on, going forward, in future, in the future, always, i prefer, i like,
    call me, my name, i'm a, i am a, i teach, i work, for the record, fyi, 기억해, 기억하, 앞으로, 이제부터, 다음부터, 항상, 선호,
    ^저는, ^나는, ^난, ^전, 불러, 알아둬, 알아 둬, 메모, 참고로, 저장해
  forget: forget, delete, remove, erase, drop, no longer, anymore, clear, wipe, scratch, 잊어, 지워, 삭제, 빼, 더 이상, 지우
  show_profile: >-
    profile, my preferences, about me, on me, my notes, my settings, saved, stored, on file, 프로필, 나에 대해, 저에 대해, 내 정보,
    제 정보, 내 선호, 제 선호, 내 취향, 저장된, 저장돼, 기억하고 있, 내 설정
  decline: >-
    ^no, ^nope, ^nah, don't, do not, not now, never mind, nevermind, later, skip, hold off, rather not, leave it, second thought*,
    아니, 아냐, 아뇨, 됐어, 됐습, 하지 마, 하지마, 지 마, 말자, 나중에, 관둬, 안 할, 안 해, ㄴㄴ, 싫어, 보류, 그냥 둬, 놔둬
  stop: stop, cancel, abort, halt, kill, terminate, interrupt, pause, 멈춰, 멈추, 그만, 중지, 중단, 정지, 취소, 스톱, 스탑, 꺼
