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
