description: Sends a message to one of six routes, then picks its tools. Instructions in English.
pipeline: router
settings:
  default: {temperature: 0, thinking: minimal, max_tokens: 2048}
prompts:
  route: [router/route]
  tools: [router/tools]
options:
  routes:
    small_talk: A greeting, thanks, a feeling or chat. Nothing needs to be found or done.
    recall: Asks about what was said in an earlier conversation.
    lookup: Asks for a fact from a stored article, or how the product and its statistics work.
    task: Asks to write, shorten, translate or rewrite a text.
    capability: "Needs one tool on the workspace's data: explain a run's swing, compare versions, show ratings, grade a summary, recommend an article, start a run."
    cascade: Asks for several steps in one message, with those tools.
  tools:
    explain_swing: Say how much a run's scores swing, and why.
    compare_versions: Compare the runs of two versions.
    show_ratings: Show how people rated the results.
    grade_summary: Grade the person's summary of an article.
    recommend_article: Pick an article for the person to practise on.
    start_run: Start a new run of a version on the sample cases.
  # The first three of each go into a model's prompt. The built-in router learns from them all.
  examples:
    small_talk: |
      Hello, how are you?
      고마워, 도움이 됐어
      What a long day
      hi
      Thank you so much
      Goodbye for now
      Okay, got it
      Who are you?
      What's up?
      What can you do?
      Nice to meet you
      That's great, well done
      I'm so hungry
      I feel a bit nervous about tomorrow
      Lovely weather today, isn't it?
      haha that's hilarious
      Do you like music?
      Tell me a joke
      Oops, my bad
      Good night, talk later
      Are you still there?
      I love this tool
      No worries, it's fine
      How was your holiday?
      안녕
      감사합니다
      잘 가, 다음에 또 보자
      응 그래 좋아
      너는 누구야?
      뭐 하고 있어?
      넌 뭘 할 수 있어?
      처음 뵙겠습니다
      와 대박 최고다
      배고프다
      오늘 기분이 별로야
      날씨 진짜 좋네요
      ㅎㅎ 재밌네
      음악 좋아해?
      농담 하나 해줘
      죄송해요 실수였어요
      잘 자요
      요즘 어떻게 지내세요?
      졸려 죽겠다
      오늘도 화이팅
    recall: |
      What did you tell me about swing the other day?
      우리 지난번에 무슨 얘기 했지?
      Do you remember which version I said I liked?
      What was the last thing I said?
      Remind me of our earlier discussion
      Did I mention my project before?
      What did we talk about?
      Show my chat history
      You suggested something previously, what was it again?
      Say that again
      Which summary did I send you earlier?
      What score did you give me last time?
      Have we covered this already?
      I forgot what you answered when I asked about ratings
      Search our past conversations for tides
      What did we agree on?
      Summarise what we've discussed
      What's my name? I told you
      Earlier I asked you to compare something, which was it?
      How did you explain it last month?
      아까 네가 뭐라고 했어?
      내가 좋아한다고 했던 버전 기억해?
      내가 마지막으로 한 말이 뭐야
      전에 했던 이야기 다시 알려줘
      내 프로젝트 얘기한 적 있었나?
      대화 기록 보여줘
      저번에 제안했던 거 뭐였죠?
      방금 한 말 한 번 더 해줘
      아까 내가 보낸 요약이 뭐였지
      지난번에 나한테 몇 점 줬었지?
      별점 물어봤을 때 뭐라고 답했더라
      예전 대화에서 조석 찾아줘
      우리가 뭘로 정했었지?
      그동안 나눈 이야기 요약해줘
      내 이름 기억나니
      며칠 전에 비교해 달라고 했던 게 뭐였어요?
    lookup: |
      What causes the tides, according to the article?
      채점 기준이 어떻게 돼?
      How do I start a run from the command line?
      What is reliability?
      What does swing mean?
      Define agreement
      How does the judge grade a summary?
      How are two runs compared?
      How is the score computed?
      Which file formats are supported?
      Where can I find the documentation on votes?
      Look up photosynthesis
      Do we have anything on climate?
      Find articles that mention the moon
      Who introduced the Julian calendar?
      When was the treaty signed?
      Why is the sky blue?
      Why does ice float?
      Tell me about fermentation
      How long does it take for a tree to grow?
      What is the maximum file size?
      Does it work without a key?
      What is the grounded version?
      How can people rate from their phones?
      What does the --repeats option do?
      What are the weights in the rubric?
      기사에서 밀물의 원인이 뭐래?
      신뢰도가 뭐야?
      스윙이 뭐예요?
      What is swing, exactly?
      스윙의 정의 알려줘
      명령줄에서 실행하려면 어떻게 해?
      점수는 어떤 식으로 산출돼요?
      지원하는 파일 형식이 뭐가 있어?
      투표 기능 설명이 어디 있지?
      광합성 검색해줘
      기후 관련 자료 있나요?
      달이 나오는 기사 찾아줘
      율리우스력은 누가 만들었어?
      그 조약은 언제 체결됐나요
      하늘은 왜 파래?
      얼음이 물에 뜨는 이유는?
      발효에 대해 알려줘
      파일 크기는 최대 얼마까지 돼?
      키 없이도 쓸 수 있어?
      grounded 버전이란?
      휴대폰으로 평가하는 법
      루브릭 가중치가 얼마야
      본문에 따르면 온도가 어떤 역할을 해?
    task: |
      Write a short note about the results
      이 글을 세 문장으로 줄여줘
      Rewrite this in a friendlier tone
      Shorten my summary
      Summarize this article in one sentence
      Draft a message to my manager
      Translate this to English
      Paraphrase “…”
      Make this clearer
      Correct the spelling
      Polish my paragraph
      Turn this into bullet points
      Simplify the wording
      Help me write a report on the swing
      Suggest a headline for this
      Create an outline for a blog post
      Can you make it shorter?
      Edit this so it flows better
      Give me a poem about the sea
      Condense the text to 300 characters
      Improve this sentence
      Write a summary of the tides article
      결과를 알리는 짧은 글 써줘
      더 친근한 말투로 바꿔줘
      내 요약 좀 짧게 해줘
      이 기사 한 문장으로 요약해 주세요
      팀장님께 보낼 메시지 작성해줘
      한국어로 번역 부탁해
      “…” 다른 표현으로 고쳐줘
      문장 매끄럽게 다듬어줄래
      오타 수정해줘
      글머리표로 정리해줘
      더 쉽게 다시 써 주세요
      스윙 보고서 쓰는 것 좀 도와줘
      제목 하나 뽑아줘
      발표 개요 만들어줘
      300자로 맞춰줘
      바다에 관한 시를 지어줘
      조금 더 길게 적어줘
    capability: |
      Why do the scores in this run keep changing?
      제일 평이 좋은 버전이 뭐야?
      Grade my summary
    cascade: |
      Compare the two latest runs and then show their ratings
      요약 채점한 다음에 연습할 글도 골라줘
      Explain the swing, start a new run and recommend an article
    explain_swing: |
      Why do the scores in this run keep changing?
      이번 실행에서 점수가 달라지는 원인이 뭐야?
      Explain the swing
      How much does grounded swing?
      Why did my score drop?
      What is behind the inconsistent results?
      Why does the judge give a different score each time?
      Where does the variation come from?
      Analyse the most recent run
      How stable is our judge?
      Which cases flip between repeats?
      What went wrong in that run?
      How did the latest run go?
      스윙 원인 설명해줘
      왜 매번 점수가 달라?
      점수가 갑자기 떨어진 이유 알려줘
      결과가 불안정한 까닭이 뭘까요
      최근 실행 결과 분석해줘
      이 버전은 얼마나 흔들려?
      분산이 어디서 생기는 거야
      지난 런 진단 부탁해
      채점할 때마다 왜 바뀌지
    compare_versions: |
      How does parallel compare to single-prompt?
      두 실행 중에 뭐가 더 나아?
      Compare the runs
      Which is better, grades or grounded?
      Show the difference between the two versions
      Did my change improve things?
      multi-turn versus parallel
      Is the latest run more stable than the one before?
      Which judge swings less?
      How does it stack up against the baseline?
      버전 비교해줘
      grades와 grounded 중 어느 쪽이 좋아?
      두 버전의 차이를 알려줘
      수정한 뒤에 개선됐어?
      이전 실행보다 덜 흔들려?
      기존 버전 대비 성능이 어때
      가장 안정적인 버전은?
    show_ratings: |
      How did people rate the feedback?
      제일 평이 좋은 버전이 뭐야?
      Show the ratings
      Which version is the most popular?
      What did the reviewers say?
      How many stars did parallel get?
      Satisfaction by version
      Which results were rated worst?
      What do users prefer?
      List the comments that people left
      평점 알려줘
      별점 몇 개 받았어?
      사용자 만족도 조회
      사람들이 선호하는 쪽은?
      평가자들 의견이 어땠어
      가장 낮은 평가를 받은 결과는?
      인기 있는 버전 보여줘
      후기 좀 보자
    grade_summary: |
      Grade my summary
      이 요약문 평가해 주세요
      What score does this summary get?
      Score this
      Please assess my summary of the article
      How good is my summary?
      Check my summary against the original
      Rate this summary “…”
      Would this pass?
      Give me feedback on my answer
      Here's my summary, how did I do?
      채점해줘
      “…” 몇 점 받을까?
      내 요약에 점수 좀 줘
      요약 잘했는지 확인해줘
      내가 쓴 글 피드백 부탁해
      이 요약 어때?
      이 정도면 통과야?
    recommend_article: |
      Which article should I try next?
      연습하기 좋은 글 추천해 줄래?
      Recommend something to practise on
      Suggest an article at my level
      I need another text to summarise
      Choose some reading for me
      What should I work on to improve?
      Find me a harder one to practice with
      Any recommendations?
      기사 추천해줘
      다음에 뭐 읽을까?
      내 수준에 맞는 글 골라 주세요
      요약할 만한 새 지문 하나 줘
      실력 늘리려면 어떤 글을 해 볼까
      연습 문제 내줘
    start_run: |
      Run parallel on the samples, 10 repeats
      새로 실행 시작해줘
      Start a new run
      Run it again
      Launch the benchmark
      Execute the batch with grounded
      Begin an evaluation of the new version
      Can you rerun the test set?
      Queue up three repeats of every case
      Grade all the samples with multi-turn
      다시 돌려줘
      grades 버전으로 3회 실행해 주세요
      벤치마크 돌려 보자
      테스트 시작
      재실행 부탁해
      전체 케이스 반복 평가 돌려줘
      새 런 만들어줘
  # Phrases that mean the same to the built-in router. A group named after a route or a tool also speaks for it.
  cues:
    small_talk: >-
      hi, hello, hey, thank*, thx, cheers, bye, goodbye, good morning, good night, good evening, see you, sorry, haha*,
      lol, ok, okay, cool, great, awesome, nice, wow, weather, tired, weekend, 안녕, 반가, 반갑, 고마, 고맙, 감사합,
      감사해, 수고, 미안, 죄송, ㅋㅋ, ㅎㅎ, ㅠ, 날씨, 피곤, 기분, 주말, 하이
    about_you: are you, do you, you're, you are, your, ^너, ^넌, 너는, 당신
    recall: >-
      remember, remind, recall, forgot, we talk*, we discuss*, we spoke, we were, we agreed, we decided, we covered,
      did we, were we, have we, we've, did i, have i, was i, i said, i told, i asked, i mentioned, i sent, i gave, did you,
      didn't you, you said, you told, you mentioned, you gave, you suggested, you recommended, you wrote, you explained,
      we looked, you say, you tell, your answer, your reply, my question*, first question,
      last question, previous answer, conversation*, chat*, discussion, session, 질문이, 답변, 기억, 까먹, 대화, 했었, 했더라, 였더라, 했지, 했던, 였지, 랬지, 었지, 봤지, 말했, 말한,
      얘기했, 얘기한, 이야기했, 물어봤, 물어본, 뭐라고 했, 뭐라고 하셨, 적 있, 줬던, 었던, 잖아
    earlier: >-
      earlier, before, previous*, last time, last week, yesterday, ago, the other day, already, this morning, 아까, 어제,
      지난번, 저번, 전에, 예전, 방금, 그때, 지난주, 앞서
    lookup: >-
      docs, documentation, manual, guide, according to, article say*, look up, search, find, define, definition, mean,
      means, meaning, what is a, what is an, what's a, what's an, what are the, what is swing, what's swing,
      how do, how does, how can, how to, how is, how are, can i, support*, tell me about, 문서, 설명서,
      매뉴얼, 검색, 찾아, 뜻, 정의, 의미, 방법, 하는 법, 어떻게, 란?, 이란, 뭔지, 무엇, 따르면, 나와, 나오, 지원, 대해, 관한, 수 있나,
      swing이 뭐야, swing이 뭐예요, 스윙이 뭐야, 스윙이 뭐예요
    question: ^what, ^which, ^who, ^when, ^where, ^how, ^is, ^does, 뭐야, 뭐가, 뭐예요, 은?, 는?, 뭔가요, 인가요, 나요, 어디, 언제, 누가, 얼마, 몇, 어떤
    why: why, cause*, reason*, behind, 왜, 이유, 원인, 까닭, 때문
    product: >-
      file*, column*, csv, xlsx, format*, import*, export*, install*, option*, setting*, command*, limit*, key, formula,
      calculat*, comput*, 파일, 형식, 가져오, 내보내, 설치, 옵션, 설정, 명령, 제한, 계산, 공식, 기준
    task: >-
      write, rewrite, draft, compose, shorten, summarise, summarize, condense, trim, translate, paraphrase, rephrase,
      reword, polish, proofread, edit, simplify, expand, fix, correct, make it, make this, make that, turn this,
      turn it, convert, tidy, cut, boil, come up with, in korean, in english, paragraph, slogan, note, tone, shorter, longer, concise, formal, email, poem, title*, 써, 쓰는, 작성, 줄여, 줄이, 짧게, 길게, 간결,
      요약해, 번역, 고쳐, 바꿔, 다듬, 교정, 수정해, 지어, 적어, 초안, 말투, 문구, 문체, 문단, 늘려, 표현, 영어로, 한국어로, 메일, 정리해, 압축
    explain_swing: >-
      swing*, swung, jump*, varia*, vary, varies, fluctuat*, unstable, instabil*, inconsisten*, nois*, flip*, flaky, spread,
      drop*, spike*, bounc*, wobbl*, erratic, volatil*, diagnos*, analys*, analyz*, different score*, keep changing,
      스윙, 흔들, 튀, 튄, 편차, 변동, 분산, 들쭉, 들쑥, 오락가락, 왔다 갔다, 불안정, 달라, 바뀌, 떨어, 출렁, 널뛰, 진단, 분석
    compare_versions: >-
      compar*, versus, vs, than, better, worse, steadier, against, side by side, next to, differ, difference*, diff,
      improved, outperform*, more stable, more consistent, which version, 비교, 보다, 대비, 차이, 나아, 나은, 낫, 개선, 중에,
      어느 쪽, 어느 버전, 안정적, 나란히
    show_ratings: >-
      rating*, rated, rater*, star, stars, satisf*, popular, prefer*, people, users, reviewers, complain*, comments, reviews, liked,
      평점, 별점, 만족, 선호, 인기, 사람들, 사용자, 평가자, 반응, 후기, 불만, 의견, 평이
    grade_summary: >-
      grade, score this, score my, score it, score “, mark, assess, evaluate, rate this, rate my, check my, my summary,
      this summary, 채점, 몇 점, 매겨, 매기, 매긴, 평가해, 평가 부탁, 평가하, 내 요약, 제 요약, 이 요약, 쓴 요약
    recommend_article: >-
      recommend, recommendation*, suggest, practi*, exercise*, pick, should i, to read, next article, new article, another article, 추천, 연습, 골라, 읽을, 읽지,
      읽으면, 지문
    start_run: >-
      start, launch, kick off, rerun, re-run, execute, begin, queue, trigger, ^run, run it, run the, run a, run again,
      new run, another run, repeats, times, benchmark, 돌려, 돌리, 돌린, 실행해, 실행하, 실행한, 실행시, 재실행, 시작, 반복, 벤치마크
    scores: score*, run, runs, result*, judge, 점수, 실행, 런, 결과
    latest: last, latest, recent, newest, 최근, 마지막, 이번, 지난
    versions: version*, prompt*, grounded, parallel, single-prompt, grades, multi-turn, article-rubric, 버전, 프롬프트
    request: please, pls, can you, could you, give me, show me, i need, i want, 줘, 줄래, 주세요, 주실, 부탁
    material: article*, text*, passage*, summar*, sentence*, 글, 기사, 요약, 문장, 본문, 원문
