# Model-written and model-labelled. Each text is a list of sentences, each with a faithful rewording.
# {words} marks what an edit drops, and {words>others} what it replaces.

city:
  - edit: time
    sentence: "{다음 달부터 }만 65세 이상 시민은 시내버스를 무료로 탄다."
    reworded: "만 65세 이상 시민은 {다음 달부터 }시내버스를 공짜로 이용합니다."
  - edit: member
    sentence: "시는 공원{과 하천변에>에} 그늘막을 세운다."
    reworded: "공원{, 하천변에>에} 시가 그늘막을 설치합니다."
  - edit: condition
    sentence: "온라인 서점은 {영수증이 있으면 }책값을 전액 돌려준다."
    reworded: "{영수증이 있는 경우 }온라인 서점에서 책값 전액을 환불해 줍니다."
  - edit: clause
    sentence: "신제품은 방수가 {되고 배터리가 이틀 간다>된다}."
    reworded: "신제품은 방수 기능이 {있으며 배터리는 2일 동안 지속됩니다>있습니다}."
  - edit: opposite
    sentence: "민원실은 {오전>오후} 9시에 문을 연다."
    reworded: "민원실 문은 {오전>오후} 9시에 열립니다."
  - edit: exception
    sentence: "{명절 당일을 제외하고 }쓰레기는 매일 수거한다."
    reworded: "쓰레기 수거는 매일 합니다.{ 다만 명절 당일은 예외입니다.}"
  - edit: opposite
    sentence: "주민세는 8월 31일{까지>부터} 낼 수 있다."
    reworded: "8월 31일{까지>부터} 주민세 납부가 가능합니다."
  - edit: time
    sentence: "청년 월세 지원은 {12개월 동안 }이어진다."
    reworded: "청년 월세 지원은 {1년간 }계속됩니다."

shop:
  - edit: condition
    sentence: "{주문 금액이 3만 원을 넘으면 }배송비를 받지 않는다."
    reworded: "{30,000원 넘게 주문하시면 }배송비가 없습니다."
  - edit: exception
    sentence: "{신선 식품을 뺀 }모든 상품은 반품할 수 있다."
    reworded: "{신선 식품 말고는 }어떤 상품이든 반품이 됩니다."
  - edit: member
    sentence: "적립금은 매장{과 앱에서>에서} 쓸 수 있다."
    reworded: "매장{이나 앱에서>에서} 적립금을 사용하실 수 있어요."
  - edit: time
    sentence: "교환은 {받은 날부터 14일 이내에 }신청해야 한다."
    reworded: "교환 신청은 {수령 후 2주 안에 }하셔야 합니다."
  - edit: opposite
    sentence: "선물 포장은 {무료>유료}로 제공된다."
    reworded: "선물 포장을 {무료>유료}로 해 드립니다."
  - edit: clause
    sentence: "새벽 배송은 {수도권에서만 되며 }밤 11시에 주문을 마감한다."
    reworded: "새벽 배송은 {수도권에 한해 가능하고, }주문 마감은 밤 11시입니다."
  - edit: condition
    sentence: "{상자를 뜯지 않은 경우에만 }전자 제품을 환불해 준다."
    reworded: "전자 제품은 {상자를 뜯지 않았을 때만 }환불됩니다."
  - edit: opposite
    sentence: "쿠폰은 5만 원 {이상>미만} 구매에 적용된다."
    reworded: "5만 원 {이상>미만} 구매하면 쿠폰이 적용됩니다."

bank:
  - edit: time
    sentence: "예금 금리는 {내년 1월부터 }0.5%포인트 오른다."
    reworded: "{내년 1월부터 }예금 금리가 0.5%p 인상됩니다."
  - edit: condition
    sentence: "{급여를 이 계좌로 받는 }고객은 이체 수수료를 면제받는다."
    reworded: "{이 계좌로 급여를 받으면 }고객의 이체 수수료가 면제됩니다."
  - edit: member
    sentence: "대출을 받으려면 신분증, {재직 증명서, }소득 자료가 필요하다."
    reworded: "대출에는 신분증과 {재직 증명서, }소득 자료가 있어야 합니다."
  - edit: exception
    sentence: "{법인 고객이 아니라면 }누구나 비대면으로 통장을 만들 수 있다."
    reworded: "{법인 고객을 제외한 }누구나 비대면 통장 개설이 가능합니다."
  - edit: opposite
    sentence: "중도 상환 수수료는 3년이 지난 {뒤>전}에 사라진다."
    reworded: "3년이 지난 {후>전}에는 중도 상환 수수료가 없어집니다."
  - edit: clause
    sentence: "은행은 {지점 열 곳을 닫는 대신 }이동 점포를 늘리기로 했다."
    reworded: "은행은 {지점 10곳을 폐쇄하고 그 대신 }이동 점포를 확대할 계획입니다."
  - edit: opposite
    sentence: "{해외>국내} 결제에는 1%의 수수료가 붙는다."
    reworded: "{해외>국내}에서 결제하면 수수료 1퍼센트가 부과됩니다."
  - edit: time
    sentence: "분실 카드는 {신고한 즉시 }사용이 정지된다."
    reworded: "분실한 카드는 {신고 즉시 }사용 정지됩니다."

park:
  - edit: exception
    sentence: "등산로는 {산불 조심 기간 외에는 }항상 개방된다."
    reworded: "{산불 조심 기간만 빼면 }등산로는 늘 열려 있습니다."
  - edit: member
    sentence: "야영장에서는 {취사와 }흡연이 금지된다."
    reworded: "야영장에서 {취사나 }흡연은 할 수 없습니다."
  - edit: condition
    sentence: "{눈이 10cm 넘게 쌓이면 }정상 구간을 통제한다."
    reworded: "정상 구간은 {눈이 10센티미터 이상 쌓일 때 }통제됩니다."
  - edit: clause
    sentence: "대피소는 {예약제로 운영되고 }담요는 빌려주지 않는다."
    reworded: "대피소는 {예약제입니다. 또 }담요 대여는 하지 않습니다."
  - edit: time
    sentence: "탐방객은 {해가 지기 전에 }하산해야 한다."
    reworded: "탐방객은 {해 지기 전까지 }산을 내려와야 합니다."
  - edit: opposite
    sentence: "반려견은 공원에 데려올 수 {없다>있다}."
    reworded: "공원에는 반려견을 데려오지 {못합니다>않아도 됩니다}."
  - edit: member
    sentence: "공단은 반달곰{과 산양의>의} 서식지를 조사했다."
    reworded: "반달곰{ 및 산양 > }서식지에 대한 조사를 공단이 진행했습니다."
  - edit: opposite
    sentence: "둘레길 2km 구간은 경사가 {완만하다>가파르다}."
    reworded: "둘레길 중 2,000m 구간은 경사가 {완만한>가파른} 편입니다."

school:
  - edit: condition
    sentence: "{학부모가 동의해야 }학생 사진을 누리집에 올릴 수 있다."
    reworded: "학생 사진은 {학부모 동의가 있어야 }누리집 게시가 가능합니다."
  - edit: time
    sentence: "돌봄 교실은 {방학 중에는 }점심을 제공한다."
    reworded: "{방학 동안 }돌봄 교실에서 점심을 줍니다."
  - edit: member
    sentence: "방과 후 수업으로 바둑{, 코딩,>과} 합창이 개설된다."
    reworded: "바둑과 {코딩, }합창 수업이 방과 후에 열립니다."
  - edit: clause
    sentence: "운동장은 {인조 잔디를 걷어 내고 }배수로를 고친다."
    reworded: "운동장에서는 {인조 잔디를 걷어 낸 다음 }배수로를 보수합니다."
  - edit: exception
    sentence: "휴대전화는 {긴급한 때가 아니면 }교실에서 쓸 수 없다."
    reworded: "교실에서는 {긴급할 때 말고는 }휴대전화 사용이 금지됩니다."
  - edit: opposite
    sentence: "올해 신입생은 작년보다 40명 {많다>적다}."
    reworded: "올해 신입생이 지난해보다 40명 {늘었습니다>줄었습니다}."
  - edit: condition
    sentence: "{미세먼지가 심한 날에는 }체육 수업을 강당에서 한다."
    reworded: "체육 수업은 {미세먼지가 심하면 }강당에서 진행합니다."
  - edit: opposite
    sentence: "졸업식은 {실내>실외}에서 120분 동안 치른다."
    reworded: "졸업식은 2시간 동안 {실내>실외}에서 열립니다."

software:
  - edit: clause
    sentence: "이번 업데이트는 {검색 속도를 높였고 }로그인 오류를 고쳤다."
    reworded: "이번 업데이트로 {검색이 빨라졌으며 }로그인 오류도 수정됐습니다."
  - edit: condition
    sentence: "{비밀번호를 다섯 번 틀리면 }계정이 잠긴다."
    reworded: "{비밀번호를 5회 잘못 입력할 경우 }계정은 잠깁니다."
  - edit: time
    sentence: "삭제한 문서는 {30일간 }휴지통에 보관된다."
    reworded: "휴지통은 삭제된 문서를 {30일 동안 }보관합니다."
  - edit: member
    sentence: "앱은 안드로이드{와 iOS를>를} 지원한다."
    reworded: "안드로이드{, iOS 모두>만} 앱이 지원됩니다."
  - edit: exception
    sentence: "{관리자를 제외한 }사용자는 기록을 지울 수 없다."
    reworded: "{관리자가 아닌 }사용자는 기록을 삭제하지 못합니다."
  - edit: opposite
    sentence: "백업은 매일 새벽에 {자동>수동}으로 실행된다."
    reworded: "날마다 새벽에 백업이 {자동>수동} 실행됩니다."
  - edit: clause
    sentence: "구버전은 보안 패치만 {받고 새 기능은 받지 못한다>받는다}."
    reworded: "구버전에는 보안 패치만 {제공되며 새 기능은 제공되지 않습니다>제공됩니다}."
  - edit: opposite
    sentence: "첨부 파일은 {최대>최소} 20MB로 제한된다."
    reworded: "첨부 파일 크기는 {최대>최소} 20MB입니다."

housing:
  - edit: member
    sentence: "임대 주택은 신혼부부{와 한부모 가정에>에} 먼저 공급된다."
    reworded: "신혼부부{, 한부모 가정이>가} 임대 주택을 우선 공급받습니다."
  - edit: condition
    sentence: "{소득이 기준을 넘지 않는 한 }계약을 연장할 수 있다."
    reworded: "{소득이 기준 이하라면 }계약 연장이 가능합니다."
  - edit: time
    sentence: "입주자는 {열쇠를 받기 전날까지 }잔금을 치러야 한다."
    reworded: "잔금은 입주자가 {열쇠 받기 전날까지 }내야 합니다."
  - edit: exception
    sentence: "관리비에는 {난방비를 빼고 }공용 요금이 모두 들어 있다."
    reworded: "공용 요금은 모두 관리비에 포함{되지만 난방비는 별도입니다>됩니다}."
  - edit: clause
    sentence: "단지는 {역에서 가깝지만 }주차 공간이 부족하다."
    reworded: "단지가 {역과 가까운 반면 }주차 공간은 모자랍니다."
  - edit: opposite
    sentence: "보증금은 퇴거 {후>전} 열흘 안에 돌려받는다."
    reworded: "퇴거하고 {나서>전} 10일 이내에 보증금이 반환됩니다."
  - edit: time
    sentence: "승강기 공사는 {주말에만 }진행된다."
    reworded: "승강기 공사는 {주말에 한해 }합니다."
  - edit: member
    sentence: "옥상에는 텃밭{과 빨래 건조대가>이} 마련된다."
    reworded: "텃밭{이랑 빨래 건조대를>을} 옥상에 마련합니다."

airline:
  - edit: condition
    sentence: "Passengers receive a meal voucher{ if the delay exceeds three hours}."
    reworded: "A meal voucher goes to passengers{ whose delay is longer than 3 hours}."
  - edit: member
    sentence: "The lounge offers showers{, printers} and hot food."
    reworded: "Showers{, printers} and hot food are available in the lounge."
  - edit: time
    sentence: "Tickets can be changed{ until 24 hours before departure}."
    reworded: "You can change a ticket{ up to one day before departure}."
  - edit: exception
    sentence: "Pets travel in the cabin{ unless they weigh over 8 kg}."
    reworded: "Pets fly in the cabin{, except those weighing more than 8 kilograms}."
  - edit: opposite
    sentence: "Seat selection is {free>paid} on long routes."
    reworded: "On long routes, selecting a seat is {free>paid}."
  - edit: clause
    sentence: "The airline added a route to Lima{ and retired its oldest jets}."
    reworded: "The airline has added a Lima route.{ It also retired its oldest jets.}"
  - edit: opposite
    sentence: "Boarding closes 15 minutes {before>after} takeoff."
    reworded: "Fifteen minutes {prior to>after} takeoff, boarding is closed."
  - edit: time
    sentence: "Miles stay valid{ for 36 months}."
    reworded: "Miles remain valid{ for three years}."

library:
  - edit: time
    sentence: "{From next Monday, t>T}he library lends laptops."
    reworded: "The library will lend laptops{ starting next Monday}."
  - edit: member
    sentence: "Residents{ and local workers} can get a card."
    reworded: "Cards are available to residents{ and local workers}."
  - edit: exception
    sentence: "Everything{ other than reference books} may be taken home."
    reworded: "You may take everything home{ except reference books}."
  - edit: condition
    sentence: "Fines are waived{ when a book is returned in the amnesty week}."
    reworded: "{If you return a book during amnesty week, t>T}he fine is waived."
  - edit: clause
    sentence: "The roof was repaired in spring{, but the basement still floods}."
    reworded: "{Although the basement still floods, t>T}he roof was fixed in spring."
  - edit: opposite
    sentence: "Study rooms hold at {most>least} six people."
    reworded: "A study room holds {up to>at least} 6 people."
  - edit: condition
    sentence: "Children may use the computers{ with a parent's permission}."
    reworded: "Children can use the computers{ if a parent permits it}."
  - edit: opposite
    sentence: "Evening visits {rose>fell} by 12% last year."
    reworded: "Last year saw a 12 percent {increase>drop} in evening visits."

pool:
  - edit: time
    sentence: "{7월 1일부터 }구립 수영장은 새벽반을 운영한다."
    reworded: "구립 수영장에 {7월 1일부터 }새벽반이 생깁니다."
  - edit: member
    sentence: "회원은 수건{과 사물함을>을} 추가 요금 없이 쓸 수 있다."
    reworded: "수건{과 사물함은>은} 회원이라면 추가 요금을 내지 않고 사용할 수 있습니다."
  - edit: condition
    sentence: "{보호자가 함께 오면 }일곱 살 미만 어린이도 입장할 수 있다."
    reworded: "일곱 살 미만 아이도 {보호자와 함께 올 경우 }입장이 가능합니다."
  - edit: exception
    sentence: "{공휴일을 빼고 }강습은 매일 열린다."
    reworded: "강습은 {공휴일만 제외하고 }날마다 열립니다."
  - edit: opposite
    sentence: "자유 수영은 {오후>오전} 2시에 시작한다."
    reworded: "{오후>오전} 2시에 자유 수영이 시작됩니다."
  - edit: clause
    sentence: "탈의실은 {바닥을 새로 깔았고 }샤워기를 모두 교체했다."
    reworded: "탈의실의 경우 {바닥을 새로 깔고 }샤워기도 전부 바꿨습니다."
  - edit: time
    sentence: "정기권은 {산 날부터 6개월 동안 }쓸 수 있다."
    reworded: "정기권은 {구입일로부터 반년간 }사용할 수 있습니다."
  - edit: opposite
    sentence: "수영모를 쓰지 않은 사람은 물에 들어갈 수 {없다>있다}."
    reworded: "수영모를 안 쓴 사람은 물에 {못 들어갑니다>들어갑니다}."

insurance:
  - edit: condition
    sentence: "{사고 뒤 사흘 안에 신고하면 }보험사가 수리비 전액을 낸다."
    reworded: "{사고 후 3일 이내에 신고할 경우 }수리비는 보험사가 전액 부담합니다."
  - edit: exception
    sentence: "{음주 운전을 제외한 }모든 사고가 보장 대상이다."
    reworded: "모든 사고가 보장 대상{이지만 음주 운전은 예외입니다>입니다}."
  - edit: member
    sentence: "긴급 출동은 견인, {배터리 충전, }타이어 교체를 포함한다."
    reworded: "긴급 출동에는 견인과 {배터리 충전, }타이어 교체가 들어갑니다."
  - edit: opposite
    sentence: "주행 거리가 연 5천 km {이하>이상}인 가입자는 보험료를 할인받는다."
    reworded: "연간 주행 거리가 5,000km {이하>이상}인 가입자에게는 보험료를 할인해 줍니다."
  - edit: time
    sentence: "계약은 {만기 한 달 전까지 }앱에서 갱신할 수 있다."
    reworded: "{만기 1개월 전까지는 }앱으로 계약 갱신이 가능합니다."
  - edit: clause
    sentence: "대차 서비스는 {소형차만 제공되며 }기간은 최대 2주다."
    reworded: "대차 서비스는 {소형차만 제공하고, }최대 14일까지 이용합니다."
  - edit: opposite
    sentence: "블랙박스를 단 차량은 자기 부담금이 {줄어든다>늘어난다}."
    reworded: "블랙박스가 달린 차는 자기 부담금이 {감소합니다>증가합니다}."
  - edit: condition
    sentence: "{운전자가 만 26세 이상일 때만 }가족 특약에 가입할 수 있다."
    reworded: "가족 특약 가입은 {운전자가 만 26세 이상이어야 }가능합니다."

campus:
  - edit: time
    sentence: "장학금 신청서는 {이번 주 금요일까지 }학과 사무실에 내야 한다."
    reworded: "장학금 신청서는 학과 사무실에 {이번 주 금요일까지 }제출해야 합니다."
  - edit: member
    sentence: "신청자는 성적 증명서{와 추천서를>를} 첨부한다."
    reworded: "성적 증명서{와 추천서를>를} 신청자가 첨부해야 합니다."
  - edit: exception
    sentence: "{휴학생이 아닌 }학부생은 누구나 지원할 수 있다."
    reworded: "{휴학생을 제외하면 }학부생 누구나 지원 가능합니다."
  - edit: opposite
    sentence: "기숙사 세탁실은 내년에 {유료>무료}로 바뀐다."
    reworded: "내년에는 기숙사 세탁실이 {유료>무료}로 전환됩니다."
  - edit: clause
    sentence: "도서관은 {열람실을 넓히고 }노트북 대여를 시작했다."
    reworded: "도서관이 {열람실을 확장하는 한편 }노트북도 빌려주기 시작했습니다."
  - edit: condition
    sentence: "{수강생이 열 명을 넘지 않으면 }계절 학기 강의는 폐강된다."
    reworded: "계절 학기 강의는 {수강생이 10명을 넘지 못할 경우 }폐강됩니다."
  - edit: time
    sentence: "학생 식당은 {시험 기간에만 }야식을 판매한다."
    reworded: "{시험 기간에 한해 }학생 식당에서 야식을 팝니다."
  - edit: opposite
    sentence: "통학 버스는 개강 {전>후}에 노선을 조정한다."
    reworded: "통학 버스 노선은 개강 {이전>이후}에 조정됩니다."

clinic:
  - edit: condition
    sentence: "{열이 38도를 넘으면 }해열제를 한 알 먹는다."
    reworded: "{열이 38도를 넘을 때는 }해열제 한 알을 복용하세요."
  - edit: time
    sentence: "검사 {여덟 시간 전부터 >때 }금식해야 한다."
    reworded: "검사 {8시간 전부터는 >때는 }금식하셔야 합니다."
  - edit: member
    sentence: "수술 뒤에는 술{과 담배를>을} 피해야 한다."
    reworded: "수술 후에는 술{, 담배를>을} 삼가야 합니다."
  - edit: exception
    sentence: "{임신부를 제외하고 }성인은 모두 이 백신을 맞을 수 있다."
    reworded: "이 백신은 성인이면 모두 맞을 수 있습니다.{ 단, 임신부는 제외됩니다.}"
  - edit: opposite
    sentence: "이 약은 {식후>식전} 30분에 복용한다."
    reworded: "{식후>식전} 30분에 이 약을 드세요."
  - edit: clause
    sentence: "물리 치료는 {통증을 줄여 주지만 }효과가 오래가지 않는다."
    reworded: "물리 치료를 받으면 {통증은 줄어도 }효과는 오래가지 못합니다."
  - edit: opposite
    sentence: "면회는 저녁 8시{까지>부터} 허용된다."
    reworded: "저녁 8시{까지>부터} 면회를 허용합니다."
  - edit: member
    sentence: "진료비는 카드{나 계좌 이체로>로} 낼 수 있다."
    reworded: "진료비 납부는 카드 {또는 계좌 이체로 >로 }할 수 있습니다."

farm:
  - edit: clause
    sentence: "올해 사과는 {봄 냉해로 수확량이 줄었고 }값은 30% 올랐다."
    reworded: "올해 사과는 {봄철 냉해 탓에 수확량이 감소했으며 }가격이 30퍼센트 상승했습니다."
  - edit: condition
    sentence: "군은 {재해 보험에 든 농가에 한해 }묘목 값을 지원한다."
    reworded: "묘목 값은 군이 {재해 보험에 가입한 농가에만 }지원합니다."
  - edit: member
    sentence: "새 품종은 가뭄{과 병충해에>에} 강하다."
    reworded: "가뭄{에도 병충해에도>에} 강한 것이 새 품종입니다."
  - edit: time
    sentence: "농기계 임대료는 {연말까지 }절반만 받는다."
    reworded: "{연말까지는 }농기계 임대료를 절반만 받습니다."
  - edit: opposite
    sentence: "배 {수출>수입}은 지난해보다 1,200톤 늘었다."
    reworded: "작년과 비교해 배 {수출>수입}이 1천200톤 증가했습니다."
  - edit: exception
    sentence: "직거래 장터는 {비가 오지 않는 한 }토요일마다 선다."
    reworded: "{비만 오지 않으면 }매주 토요일 직거래 장터가 섭니다."
  - edit: clause
    sentence: "청년 농부들은 {온라인 판매를 배우면서 }공동 창고도 짓고 있다."
    reworded: "청년 농부들이 {온라인 판매를 배우는 동시에 }공동 창고도 건설 중입니다."
  - edit: opposite
    sentence: "조합은 저온 창고 증설안을 {가결>부결}했다."
    reworded: "저온 창고 증설안이 조합에서 {가결>부결}됐습니다."

office:
  - edit: condition
    sentence: "{팀장이 승인하면 }주 2회 재택근무를 할 수 있다."
    reworded: "{팀장 승인을 받아 }일주일에 두 번 재택근무가 가능합니다."
  - edit: time
    sentence: "출장비 영수증은 {복귀 후 일주일 안에 }올려야 한다."
    reworded: "출장비 영수증은 {복귀하고 7일 이내에 }올려 주셔야 합니다."
  - edit: exception
    sentence: "{수습 사원 외에는 }전 직원이 성과급을 받는다."
    reworded: "성과급은 {수습 사원을 뺀 }전 직원에게 지급됩니다."
  - edit: member
    sentence: "회사는 {점심값과 }통신비를 지원한다."
    reworded: "통신비{와 점심값은>는} 회사가 지원해 줍니다."
  - edit: opposite
    sentence: "보안 교육 참석은 {필수>선택}다."
    reworded: "보안 교육은 {필수>선택}로 참석합니다."
  - edit: clause
    sentence: "육아 휴직은 24개월로 늘어나{고 나눠 쓸 수도 있다>게 된다}."
    reworded: "육아 휴직이 2년으로 연장{되며 나눠서 쓸 수도 있습니다>됩니다}."
  - edit: condition
    sentence: "{남은 연차가 있는 }직원은 12월에 수당을 받는다."
    reworded: "{연차가 남아 있는 }직원에게는 12월에 수당을 줍니다."
  - edit: opposite
    sentence: "회의실 예약은 {외부>내부} 방문객에게도 열려 있다."
    reworded: "{외부>내부} 방문객도 회의실을 예약할 수 있습니다."

ferry:
  - edit: exception
    sentence: "여객선은 {풍랑 주의보가 내린 날을 빼면 }하루 네 번 다닌다."
    reworded: "여객선은 하루 4회 운항합니다.{ 다만 풍랑 주의보가 내린 날은 쉽니다.}"
  - edit: member
    sentence: "배에는 자전거{와 오토바이를>를} 실을 수 있다."
    reworded: "자전거{나 오토바이도>도} 배에 실을 수 있습니다."
  - edit: time
    sentence: "승객은 {출항 20분 전까지 }신분증을 확인받아야 한다."
    reworded: "승객은 신분증 확인을 {출항 20분 전까지 }받아야 합니다."
  - edit: condition
    sentence: "{왕복표를 사면 }운임의 10%를 깎아 준다."
    reworded: "{왕복표 구입 시 }운임을 10% 깎아 드립니다."
  - edit: clause
    sentence: "새 배는 {흔들림이 적고 }섬까지 90분이면 닿는다."
    reworded: "새 배는 {덜 흔들리고 }1시간 30분이면 섬에 닿습니다."
  - edit: opposite
    sentence: "겨울에는 막배 시간이 한 시간 {앞당겨진다>늦춰진다}."
    reworded: "막배 시간은 겨울에 한 시간 {빨라집니다>늦어집니다}."
  - edit: member
    sentence: "섬 주민{과 군인은>은} 표를 먼저 예매할 수 있다."
    reworded: "표는 섬 주민{, 군인이>이} 먼저 예매할 수 있습니다."
  - edit: time
    sentence: "선착장 주차장은 {공사가 끝날 때까지 }문을 닫는다."
    reworded: "{공사가 끝나기 전까지 }선착장 주차장은 폐쇄됩니다."

hosting:
  - edit: condition
    sentence: "We refund the setup fee{ if the server is down for a full day}."
    reworded: "The setup fee is refunded{ when the server is down for a full day}."
  - edit: member
    sentence: "Every plan includes backups{, monitoring} and email support."
    reworded: "Backups{, monitoring} and email support come with every plan."
  - edit: time
    sentence: "Deleted files can be restored{ within 48 hours}."
    reworded: "You can restore deleted files{ for up to two days}."
  - edit: exception
    sentence: "All regions{ except Sydney} offer dedicated machines."
    reworded: "Dedicated machines are offered in every region{ but Sydney}."
  - edit: opposite
    sentence: "Invoices are sent {before>after} the billing period starts."
    reworded: "We send invoices {before>after} the start of the billing period."
  - edit: clause
    sentence: "The new console loads faster{ and shows usage by project}."
    reworded: "The new console is faster to load{, and it shows usage for each project}."
  - edit: condition
    sentence: "Customers may move to a larger disk{ as long as the machine is stopped}."
    reworded: "{Provided the machine is stopped, c>C}ustomers can move to a bigger disk."
  - edit: opposite
    sentence: "Snapshots are {private>public} by default."
    reworded: "By default, a snapshot is {private>public}."

museum:
  - edit: time
    sentence: "The sculpture garden stays open{ until the end of October}."
    reworded: "The sculpture garden will remain open{ through the end of October}."
  - edit: member
    sentence: "Teachers{ and veterans} enter at half price."
    reworded: "Entry is half price for teachers{ and veterans}."
  - edit: exception
    sentence: "Photography is allowed everywhere{ apart from the textile room}."
    reworded: "Visitors may take photographs everywhere{ except in the textile room}."
  - edit: condition
    sentence: "Groups get a guide{ only if they book ahead}."
    reworded: "A guide is provided to groups{, but only when they book ahead}."
  - edit: clause
    sentence: "The cafe has moved upstairs{, while the shop has doubled in size}."
    reworded: "The cafe is now upstairs.{ The shop has doubled in size.}"
  - edit: opposite
    sentence: "Bags must weigh {less>more} than 5 kg."
    reworded: "A bag has to weigh {under>over} 5 kilograms."
  - edit: time
    sentence: "Members can borrow audio guides{ on weekdays}."
    reworded: "{On weekdays, a>A}udio guides can be borrowed by members."
  - edit: opposite
    sentence: "The director {accepted>rejected} the plan for a night opening."
    reworded: "The plan for a night opening was {approved>refused} by the director."
