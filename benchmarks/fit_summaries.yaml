# Sound summaries in own words, and edits that make one of their facts false. Model-written and model-labelled.
# `article` is a title in ko-wikinews.csv, or the number that starts an id in realsumm.jsonl. `translated` is the same
# summary in the other language. Every second entry, from the first, was used for fitting.

- article: 국립경주박물관, 신라 유물 전시회 개최
  summary: 국립경주박물관이 내년 2월 6일까지 신라 고분 황남대총에서 나온 유물을 모은 특별전을 연다. 왕과 왕비의 무덤을 이어 붙인 이 국내 최대 왕릉에서는 5만 8천여 점이 나왔고, 외국에서 온 물건들은 신라의 활발한 교류를 말해 준다. 국보인 금관과 금허리띠도 발굴 뒤 처음 경주에서 공개된다. 전시장에는 목관과 목조 시설을 되살려 무덤의 크기를 느끼게 했다. 유물은 발견된 구역에 따라 배치해 묻힐 당시의 모습을 알기 쉽다.
  number: [5만 8천, 9만 2천]
  name: [국립경주박물관, 국립부여박물관]
  negation: [특별전을 연다, 특별전을 열지 않기로 했다]
- article: 송도에 GCF 사무국 유치 확정
  summary: 인천 송도가 2012년 10월 이사회 투표에서 녹색기후기금(GCF) 사무국 소재지로 뽑혔다. GCF는 선진국의 돈으로 개도국의 온난화 대응을 돕는 새 국제기구다. 한국은 처음엔 불리했지만 지역 균형과 가교 역할을 내세우고 좋은 조건을 제시해 독일, 스위스 등을 제쳤다. 기금이 세계은행에 버금가게 커질 수 있어 일자리와 위상 면에서 3800억 원가량의 효과가 기대된다. 사무국은 2013년 아이타워에 들어선다.
  translated: Songdo in Incheon was voted the seat of the Green Climate Fund in October 2012. The fund is a new body through which rich countries help poor ones cope with warming. Korea began as an outsider but won by stressing regional balance and its role as a bridge. Jobs and prestige should bring large economic gains. The office moves into I-Tower in 2013.
  number: [3800억, 5200억]
  name: [독일, 프랑스]
  negation: [소재지로 뽑혔다, 소재지로 뽑히지 못했다]
- article: 올 해의 추석 비용, 얼마로 예상하세요?
  summary: 닐슨코리아가 성인 1,000명에게 물었더니 올 추석에 쓸 돈은 평균 47만 3천원으로 작년보다 8만원쯤 늘었다. 선물에만 드는 돈은 15만원이 안 된다는 답이 가장 많았고 15만~30만원이 바로 뒤였다. 품목으로는 과일이나 한우 같은 농축수산물이 첫손에 꼽혔고 가공식품과 상품권이 그다음이었다. 사는 곳은 대형마트가 압도적이었으며 백화점과 온라인쇼핑몰이 뒤따랐다.
  number: [47만 3천, 62만 5천]
  name: [닐슨코리아, 한국갤럽]
  negation: [8만원쯤 늘었다, 8만원쯤 줄었다]
- article: 중국의 해킹 선포 이후 대한민국 학술 사이트 해킹당해
  summary: 중국 해커 집단 샤오치잉이 공격을 예고한 뒤 한국 학술기관 홈페이지들을 뚫고 160여 명의 개인정보를 퍼뜨렸다. 화면을 바꿔치기하는 디페이스 수법으로, 수준 높은 기술은 아니라고 한다. 이들은 중국 정부와 무관하며 한국 스트리머에게 화가 났다고 주장한다. 비자 제한에 대한 보복이라는 추측도 있으나 당국은 실력 과시로 보고 경계 중이다. 해킹이 잦은데도 비밀번호만 바꾸라는 대책에 국민의 불신이 커졌다.
  number: ['160여', '900여']
  name: [중국 해커, 러시아 해커]
  negation: [불신이 커졌다, 불신이 커지지 않았다]
- article: 여전히 문제가 많은 도쿄 올림픽... 이번엔 트라이애슬론에서 문제
  summary: 2021년 도쿄 올림픽 트라이애슬론을 마친 선수들이 잇따라 구토했다. 경기가 열린 오다이바 해변은 2019년에도 대장균이 기준의 2배를 넘고 악취가 날 만큼 물이 더러웠지만, 수질을 고치거나 장소를 옮기지 않았다. 일본의 일부 언론과 누리꾼은 한국의 트집이라고 반발하다 비웃음을 샀다. 한국에서는 장소 선정을 비판하는 목소리와 체력 고갈 탓이라는 의견이 함께 나왔다. 호주와 미국 언론도 대회 전부터 수질을 걱정했다.
  translated: Athletes vomited after the triathlon at the Tokyo Olympics in 2021. The beach at Odaiba had long been known for dirty water, yet it was neither cleaned nor replaced. Some Japanese media blamed Korea for the criticism. Many Koreans criticised the choice of venue. Australian and American media had also worried about the water.
  number: [2배, 7배]
  name: [호주와, 영국과]
  negation: [잇따라 구토했다, 아무도 구토하지 않았다]
- article: 최서원, 징역 18년, "박근혜와 공모해 이재용 뇌물 받아"
  summary: 최순실로 알려진 최서원이 약 4년의 재판 끝에 징역 18년과 벌금 200억원을 확정받았다. 박근혜와 짜고 삼성 등 대기업에서 뇌물을 챙긴 혐의로, 국정농단 주요 인물 중 첫 확정 판결이다. 딸의 부정 입학으로 받은 3년을 더하면 2037년에야 풀려난다. 그는 두 달쯤 걸리는 분류 절차를 거쳐 교도소로 이감될 전망이다. 국민에게 큰 상처를 준 이런 일이 되풀이되어서는 안 된다.
  number: [징역 18년, 징역 12년]
  name: [박근혜와, 이명박과]
  negation: [확정받았다, 확정받지 않았다]
- article: 2020년 키르기스스탄에서 총선 결과에 반대하는 시위가 일어나다
  summary: 2020년 키르기스스탄 총선에서 친정부 정당이 표를 사들여 압승했다는 의혹에 시민들이 들고일어났다. 경찰이 고무탄과 최루가스로 진압하고 시위대도 거칠게 맞서면서 사망자가 나오고 600명 넘게 다쳤다. 끝내 제엔베코프 대통령이 물러났고 선거는 무효가 됐다. 다만 많은 사람이 모인 탓에 코로나 확진자가 크게 늘 것이라는 걱정이 나온다. 한국은 여행객에게 안전에 유의하라고 알렸다.
  number: [600명, 150명]
  name: [제엔베코프, 아탐바예프]
  negation: [대통령이 물러났고 선거는 무효가 됐다, 대통령은 물러나지 않았고 선거도 무효가 되지 않았다]
- article: 보령호 담수화를 두고 갈등하는 안희정과 정부
  summary: 보령호를 민물로 둘지를 놓고 충청남도와 한국농어촌공사가 맞서고 있다. 농업용수를 얻으려고 20여 년 전 바다를 막았지만, 갯벌이 망가지고 가축 분뇨가 쌓여 농사에도 못 쓸 물이 되었다. 그래서 안희정 지사는 갑문을 열어 바닷물로 생태계를 되살리고 갯벌을 관광지로 키우자고 제안했다. 반면 공사와 농림축산식품부는 이미 들인 2350억원이 헛돈이 되고 물도 부족해진다며 반대하고, 인공습지로 수질을 고치겠다고 한다. 안 지사가 이 방안을 국회와 정부에 건의하자 대선을 겨냥한 것이라는 말도 나왔다.
  number: [2350억, 870억]
  name: [안희정 지사, 이재명 지사]
  negation: [맞서고 있다, 아무 갈등 없이 협력하고 있다]
- article: 미국에 다가오는 허리케인으로 플로리다에 비상 걸려
  summary: 118년 만에 가장 센 허리케인 매슈가 플로리다를 덮쳐 비상사태가 내려졌다. 60만 가구의 전기가 끊기고 200만 명 넘게 피난길에 올랐다. 비행기 4500편이 뜨지 못했고 관광지와 학교가 문을 닫았으며 대선 유세도 멈췄다. 구급차가 가지 못해 한 여성이 목숨을 잃기도 했다. 이에 앞서 지진 복구가 덜 된 아이티에서는 478명 이상이 숨졌고, 콜롬비아와 쿠바, 바하마도 홍수 등의 피해를 겪었다. 매슈가 대서양에서 약해질지, 되돌아와 플로리다를 또 칠지는 전망이 갈린다.
  number: [478명, 52명]
  name: [콜롬비아와, 브라질과]
  negation: [비상사태가 내려졌다, 비상사태가 내려지지는 않았다]
- article: 수학자 김용운 별세
  summary: 수학자이자 문명비평가인 김용운 한양대 명예교수가 5월 30일 세상을 떠났다. 그는 1977년 동생과 《한국수학사》를 펴내고 학회를 만들어 우리 수학의 역사를 체계화했다. 한일 비교로 관심을 넓혀, 민족의 차이를 집단 무의식으로 풀이하는 원형사관도 내놓았다. 학문은 서로 통한다고 믿어 문과와 이과를 가르는 교육에 반대했다. 또 학생들이 수학을 즐기도록 대중서와 학습지를 만들었고, 평생 150권이 넘는 책을 썼다.
  number: [1977년, 1992년]
  name: [김용운, 박정수]
  negation: [교육에 반대했다, 교육에 찬성했다]

- article: '2'
  summary: Danilo's £23million move to Real Madrid takes Porto's earnings from selling players to £440million in 11 years. The club buys South Americans cheaply, helped by Portugal's relaxed permit rules, and sells them at a big profit, as it did with James Rodriguez. The approach has not hurt results, since Porto have taken seven league titles and a Europa League since 2004. More stars are likely to leave, with Arsenal watching striker Jackson Martinez.
  number: [£440million, £120million]
  name: [Arsenal, Liverpool]
  negation: [Porto have taken seven league titles and a Europa League, Porto have not won any league title]
- article: '5'
  summary: Justin Rose hopes that coming second at the Masters will revive his year after a run of missed cuts. He finished 14 under par and wants to copy Rory McIlroy, who peaked in the summer when the big events are played. Rose was glad to feel at ease in Sunday's final group and takes confidence from his score. He never got nearer than three shots to Spieth, however, and his last chance went when his birdie putt missed at the 16th.
  number: [14 under, 9 under]
  name: [Rory McIlroy, Tiger Woods]
  negation: [Rose was glad to feel at ease, Rose did not feel comfortable]
- article: '8'
  summary: Cesc Fabregas showed his bruised face on Instagram after Chelsea beat Stoke 2-1. Charlie Adam's arm had hit him and bloodied his nose. He has since hinted cheerfully that he will get it repaired. He broke it in 2008 too, but chose not to have surgery then.
  translated: 세스크 파브레가스가 첼시가 스토크를 2-1로 이긴 뒤 멍든 얼굴을 인스타그램에 올렸다. 그는 찰리 아담의 팔에 맞아 코피를 흘렸다. 이후 코를 고치겠다고 농담했다. 2008년에도 코가 부러졌지만 그때는 수술을 받지 않았다.
  number: ['2008', '2011']
  name: [Charlie Adam, Peter Crouch]
  negation: [Charlie Adam's arm had hit him and bloodied his nose, Charlie Adam's arm never hit him]
- article: '12'
  summary: Chelsea striker Didier Drogba has won a Barclays award for his charitable efforts in Africa. Having grown up poor in the Ivory Coast, playing barefoot in the street, he wants to give children health and a chance to dream. One boy, Zebeto, hopes to follow him. His foundation pays for school supplies and is building a clinic in Abidjan. Teammates helped collect £400,000 at a ball to finish it and to fund travelling clinics for the sick and poor.
  translated: 첼시의 공격수 디디에 드로그바가 아프리카 자선 활동으로 바클레이스 상을 받았다. 가난한 집에서 자란 그는 아이들에게 꿈꿀 기회를 주고 싶어 한다. 그의 재단은 교육과 보건을 지원하고 아비장에 병원을 연다. 첼시 선수들은 자선 무도회에서 재단을 위해 돈을 모았다.
  number: ['£400,000', '£75,000']
  name: [Abidjan, Lagos]
  negation: [has won a Barclays award, has not won a Barclays award]
- article: '15'
  summary: Detroit forward Drew Miller wants to play again a day after a skate blade nearly blinded him. Ottawa's Mark Stone lost his footing and kicked him beneath the visor, opening a wound that took up to 60 stitches. Miller says he was lucky and can see fine, although he is sore. He even asked to rejoin the game, which Detroit lost. His coach expects him back on Thursday as the team chases a playoff place.
  number: [60 stitches, 25 stitches]
  name: [Mark Stone, Erik Karlsson]
  negation: [which Detroit lost, which Detroit won]
- article: '19'
  summary: Paula Dunican discovered a squashed gecko inside a £25 coat from Asda after spotting a stain on it. She thought the lizard had been ironed flat and called it disgusting. The chain said sorry, offered her money back plus a £40 voucher, and suggested that the animal got into a shipment in Vietnam. Other shoppers have had similar shocks, including a cockroach in a kettle and a rat's head in frozen spinach.
  number: [£40, £90]
  name: [Vietnam, Bangladesh]
  negation: ['said sorry, offered her money back plus a £40 voucher', refused to offer her a refund or a voucher]
