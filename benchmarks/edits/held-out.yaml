# Model-written and model-labelled. Each text is a list of sentences, each with a faithful rewording.
# {words} marks what an edit drops, and {words>others} what it replaces.

cinema:
  - edit: time
    sentence: "{조조 상영에 한해 }팝콘을 반값에 판다."
    reworded: "{첫 회차를 보는 손님에게만 }팝콘을 절반 가격으로 드립니다."
  - edit: member
    sentence: "예매는 누리집{이나 전화로>으로} 할 수 있다."
    reworded: "누리집{ 또는 전화로>으로} 예매하실 수 있어요."
  - edit: condition
    sentence: "{상영 20분 전까지 취소하면 }표값을 모두 돌려준다."
    reworded: "{영화 시작 20분 전까지 취소할 경우 }전액 환불됩니다."
  - edit: limit
    sentence: "3층 상영관은 {금요일에만>금요일에} 문을 연다."
    reworded: "{금요일에만>금요일에} 3층 상영관을 운영합니다."
  - edit: opposite
    sentence: "새 좌석은 예전보다 {넓다>좁다}."
    reworded: "좌석이 전보다 {넓어졌습니다>좁아졌습니다}."
  - edit: word
    sentence: "매점은 {1층 입구>지하 주차장} 옆에 있다."
    reworded: "{1층 출입구>지하 주차장} 바로 옆이 매점입니다."
  - edit: denial
    sentence: "외부 음식은 가져올 수 {없다>있다}."
    reworded: "바깥에서 산 음식은 반입이 {안 됩니다>됩니다}."
  - edit: number
    sentence: "회원은 석 달마다 무료 관람권 {2장>1장}을 받는다."
    reworded: "회원에게는 3개월에 한 번 무료 관람권 {두 장>한 장}이 나옵니다."

factory:
  - edit: condition
    sentence: "신규 라인은 {안전 검사를 통과하면 }5월에 가동된다."
    reworded: "{안전 검사에 합격하는 대로 }5월에 신규 라인을 돌립니다."
  - edit: word
    sentence: "부품은 {창원>구미} 협력사가 납품한다."
    reworded: "{창원>구미}에 있는 협력 업체에서 부품을 공급받습니다."
  - edit: clause
    sentence: "야간 근무자는 {수당을 더 받고 }통근 버스를 이용한다."
    reworded: "밤에 일하는 직원은 {추가 수당이 나오며 }통근 버스를 탑니다."
  - edit: duty
    sentence: "작업자는 보호 안경을 {써야 한다>쓸 수 있다}."
    reworded: "작업할 때 보호 안경 착용은 {필수입니다>자유입니다}."
  - edit: opposite
    sentence: "불량률은 지난 분기보다 {낮아졌다>높아졌다}."
    reworded: "전 분기에 비해 불량률이 {떨어졌습니다>올랐습니다}."
  - edit: exception
    sentence: "{품질 부서를 제외한 }전 부서가 8월 첫 주에 쉰다."
    reworded: "8월 첫 주에는 {품질 부서만 빼고 }모든 부서가 휴무입니다."
  - edit: role
    sentence: "{노조가 회사에>회사가 노조에} 재협상을 요구했다."
    reworded: "{노조는 회사 측에>회사 측은 노조에} 다시 협상하자고 요청했습니다."
  - edit: likelihood
    sentence: "원료 가격은 연말에 {오를 가능성이 있다>오른다}."
    reworded: "연말에는 원료 값이 {오를 수도 있습니다>오릅니다}."

village:
  - edit: member
    sentence: "축제에서는 사과{와 대추를>를} 직접 딸 수 있다."
    reworded: "축제 때 사과{, 대추>} 따기 체험을 할 수 있습니다."
  - edit: time
    sentence: "셔틀버스는 {오전 10시부터 }30분 간격으로 다닌다."
    reworded: "{오전 10시부터 }30분마다 셔틀버스가 운행됩니다."
  - edit: condition
    sentence: "{비가 오면 }공연은 체육관에서 열린다."
    reworded: "{우천 시 }공연 장소는 체육관입니다."
  - edit: limit
    sentence: "주차장은 {예약한 방문객만>예약한 방문객도} 쓸 수 있다."
    reworded: "{예약하신 분만>예약하신 분도} 주차장 이용이 가능합니다."
  - edit: word
    sentence: "수익금은 {경로당 수리>도로 포장}에 쓰인다."
    reworded: "번 돈은 {경로당을 고치는>도로를 포장하는} 데 씁니다."
  - edit: number
    sentence: "지난해에는 {1만 2천>2만 1천} 명이 다녀갔다."
    reworded: "작년 방문객은 {12,000>21,000}명이었습니다."
  - edit: clause
    sentence: "이장은 {숙소가 모자란다며 }민박을 늘리겠다고 말했다."
    reworded: "이장은 {잘 곳이 부족해 }민박을 확대하겠다고 밝혔습니다."
  - edit: denial
    sentence: "어린이는 입장료를 {내지 않는다>낸다}."
    reworded: "아이들은 입장료가 {없습니다>있습니다}."

course:
  - edit: condition
    sentence: "수료증은 {출석률이 80% 이상인 }수강생에게 준다."
    reworded: "{80% 이상 출석한 }수강생은 수료증을 받습니다."
  - edit: member
    sentence: "과제는 전자 우편{이나 게시판으로>으로} 낸다."
    reworded: "과제 제출은 전자 우편{ 혹은 게시판으로>으로} 하면 됩니다."
  - edit: opposite
    sentence: "교재는 개강 {전>후}에 집으로 보내 준다."
    reworded: "강의가 시작되기 {전에>직후에} 교재를 댁으로 발송합니다."
  - edit: word
    sentence: "실습은 {조교>외부 강사}가 지도한다."
    reworded: "실습 지도는 {조교>외부 강사}가 맡습니다."
  - edit: time
    sentence: "녹화 영상은 {종강 후 한 달 동안 }볼 수 있다."
    reworded: "{강의가 끝난 뒤 1개월간 }녹화 영상 시청이 가능합니다."
  - edit: exception
    sentence: "{재수강생 말고는 }모두 입학 시험을 본다."
    reworded: "입학 시험은 {재수강생을 제외하고 }전원이 치릅니다."
  - edit: clause
    sentence: "정원은 40명이{고 선착순으로 뽑는다>다}."
    reworded: "{먼저 신청한 순서대로 }40명을 받습니다."
  - edit: word
    sentence: "질문에는 {이틀>일주일} 안에 답한다."
    reworded: "질문을 올리면 {2일>7일} 이내에 답변해 드립니다."

gym:
  - edit: condition
    sentence: "Members can freeze their plan {if they show a medical note}."
    reworded: "{With a note from a doctor, }members may put their plan on hold."
  - edit: member
    sentence: "Towels{ and lockers} are included in the fee."
    reworded: "The fee covers towels{ as well as lockers}."
  - edit: limit
    sentence: "The sauna is open {only }on weekends."
    reworded: "You can use the sauna {only }at weekends."
  - edit: opposite
    sentence: "Prices will {rise>fall} in January."
    reworded: "January brings {higher>lower} prices."
  - edit: word
    sentence: "Classes are taught by {certified trainers>student volunteers}."
    reworded: "{Qualified trainers>Student volunteers} lead the classes."
  - edit: time
    sentence: "Guests may visit {twice a month }without paying."
    reworded: "A guest can come for free{ two times each month}."
  - edit: denial
    sentence: "Children are {not }allowed in the weights room."
    reworded: "The weights room is {closed>open} to children."
  - edit: number
    sentence: "The joining fee is {$40>$60}."
    reworded: "It costs {$40>$60} to join."

council:
  - edit: condition
    sentence: "The bridge will reopen in June{ provided that the inspection finds no cracks}."
    reworded: "{If inspectors find no cracks, }the bridge opens again in June."
  - edit: role
    sentence: "{The council sued the contractor>The contractor sued the council} over the delay."
    reworded: "Because of the delay, {the contractor was sued by the council>the council was sued by the contractor}."
  - edit: clause
    sentence: "Buses are diverted through Mill Lane{, which adds ten minutes}."
    reworded: "Buses now go by Mill Lane{ and take 10 minutes longer}."
  - edit: exception
    sentence: "All vehicles{ except ambulances} must use the ring road."
    reworded: "Every vehicle{ apart from ambulances} has to take the ring road."
  - edit: likelihood
    sentence: "The repairs {may>will} cost more than planned."
    reworded: "The repair bill {might exceed>exceeds} the plan."
  - edit: word
    sentence: "Shop owners have asked for {lower rent>free parking}."
    reworded: "Shopkeepers want {their rent reduced>free parking}."
  - edit: member
    sentence: "Updates are posted online{ or sent by text}."
    reworded: "You can get updates online{ or by text message}."
  - edit: opposite
    sentence: "Work stops {before>after} the morning rush."
    reworded: "Crews finish {ahead of>after} the morning rush."
