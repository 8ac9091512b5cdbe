### Terms and errors of the rules.

# These two are the colours. Both end in the same consonant, so the same particles follow either.
black = 흑
white = 백
rule-freestyle = 자유
rule-standard = 표준
rule-renju = 렌주
rule-caro = 카로
rule-caro-overline = 카로 (장목 허용)
rule-freestyle-explained = 다섯 개 이상을 이으면 이깁니다.
rule-standard-explained = 정확히 다섯 개를 이으면 이깁니다. 여섯 개 이상은 승리가 아닙니다.
rule-renju-explained = 다섯 개를 이으면 이깁니다. 흑은 삼삼, 사사, 장목이 금수입니다.
rule-caro-explained = 정확히 다섯 개를 이으면 이깁니다. 단, 양 끝이 상대 돌로 막혀 있으면 승리가 아닙니다.
rule-caro-overline-explained = 다섯 개를 이으면 이기지만, 양 끝이 상대 돌로 막혀 있으면 승리가 아닙니다. 여섯 개 이상은 항상 이깁니다.
fouls-refuse = 착수 불가
fouls-lose = 즉시 패배
fouls-claim = 지적 시 패
fouls-refuse-explained = 금수 자리가 표시되며, 그곳에는 둘 수 없습니다.
fouls-lose-explained = 금수 자리가 표시되며, 두면 바로 집니다.
fouls-claim-explained = 대회처럼 금수 자리가 표시되지 않으며, 백이 지적해야만 집니다.
foul-double-three = 삼삼
foul-double-four = 사사
foul-overline = 장목
opening-centre-explained = 첫 수는 천원에 둡니다.
opening-needs-centre = 천원에서 시작하려면 15줄 이상의 홀수 줄 판이 필요합니다.

illegal-game-over = 대국이 끝났습니다.
illegal-off-board = { $point } 자리는 판 밖입니다.
illegal-occupied = { $point }에는 이미 돌이 있습니다.
illegal-opening = 첫 수는 천원({ $point })에 둡니다.
illegal-forbidden = { $point } 자리는 흑의 { $foul } 금수입니다.
illegal-zone = { $point }에는 둘 수 없습니다. 이 돌은 { $zone }에 놓아야 합니다.
illegal-no-passing = 패스는 렌주에서만 할 수 있습니다.
illegal-early-pass = 처음 세 수와 오프닝 중에는 패스할 수 없습니다.
illegal-wrong-step = 지금은 그럴 단계가 아닙니다.
illegal-count = 5수 후보는 1~{ $most }개로 정하세요.
illegal-offered = { $point } 자리는 이미 후보입니다.
illegal-symmetric = { $point } 자리는 { $offer } 자리와 대칭이어서 같은 수입니다. 다른 후보를 제시하세요.
illegal-not-offered = { $point } 자리는 후보가 아닙니다. 후보 중에서 고르세요.

turn-color = { $color } 차례
result-wins = { $who } 승리
result-draw = 무승부
reason-five = { $from }부터 { $to }까지 오목입니다.
reason-long-line = { $from }부터 { $to }까지 { $count }목입니다.
reason-foul = 흑의 반칙입니다. { $point } 자리는 { $foul } 금수입니다.
reason-full = 판이 가득 찼습니다.
reason-no-legal-move = 흑에게 금수 자리만 남았습니다.
reason-passes = 양쪽 모두 패스했습니다.
reason-resigned = { $color }이 기권했습니다.
reason-left = { $color }이 대국에서 나갔습니다.

notation-not-a-point = “{ $text }”: 좌표가 아닙니다. h8처럼 열의 알파벳과 행의 숫자로 쓰세요.
notation-move = { $number }수: { $why }
notation-stone = 돌 배치: { $why }
notation-unknown-part = “{ $text }”: 배치에 쓸 수 없습니다. black:, white:, turn: 항목만 쓸 수 있습니다.
notation-bad-turn = 배치에는 turn:black 또는 turn:white를 한 번만 씁니다.
notation-missing-turn = 돌의 개수로는 누구 차례인지 알 수 없습니다. turn:black 또는 turn:white를 추가하세요.
notation-two-winners = 흑과 백 모두 오목이 있어 실전에서 나올 수 없는 국면입니다.
reason-time = { $color }의 시간이 다 되었습니다.
reason-agreed = 양쪽이 합의했습니다.
reason-expired = 중단된 대국이 재개되지 않았습니다. 레이팅에는 반영되지 않습니다.

opening-name-free = 자유
opening-name-centre = 천원
opening-name-pro = 프로
opening-name-long-pro = 롱 프로
opening-name-swap = 스왑
opening-name-swap1 = 스왑1
opening-name-swap2 = 스왑2
opening-name-rif = RIF
opening-name-yamaguchi = 야마구치
opening-name-soosyrv8 = 소시로프-8
opening-name-taraguchi10 = 타라구치-10
opening-free-explained = 흑이 원하는 곳에서 시작해 번갈아 둡니다.
opening-pro-explained = 흑은 천원에서 시작합니다. 두 번째 흑돌은 중앙 { $lines }×{ $lines } 밖에 두어야 합니다.
opening-swap-explained = 한 사람이 흑, 백, 흑 순서로 돌 세 개를 놓고, 다른 사람이 흑백을 고릅니다.
opening-swap1-explained = 한 사람이 첫 흑돌을 놓고, 다른 사람이 흑백을 고릅니다.
opening-swap2-explained = 한 사람이 돌 세 개를 놓습니다. 다른 사람은 흑백을 고르거나, 돌 두 개를 더 놓고 선택권을 넘깁니다.
opening-rif-explained = 한 사람이 중앙에 주형(처음 세 수)을 놓고, 다른 사람이 흑백을 고릅니다. 4수 다음에 흑이 5수 후보 두 개를 제시하고, 백이 하나를 남깁니다.
opening-yamaguchi-explained = 한 사람이 중앙에 주형(처음 세 수)을 놓고 후보 개수를 정하면, 다른 사람이 흑백을 고릅니다. 4수 다음에 흑이 그 개수만큼 5수 후보를 제시하고, 백이 하나를 남깁니다.
opening-soosyrv8-explained = 한 사람이 중앙에 주형(처음 세 수)을 놓고, 다른 사람이 흑백을 고릅니다. 백이 4수를 두고 5수 후보의 개수를 여덟 개 이내로 정합니다. 이때 흑은 스왑할 수 있으며, 이어서 흑이 후보를 제시하고 백이 하나를 남깁니다.
opening-taraguchi10-explained = 처음 다섯 수는 천원에서 점점 넓어지는 정사각형 안에 두며, 한 수마다 상대가 스왑할 수 있습니다. 4수 다음에 흑은 그 대신 5수 후보 열 개를 제시할 수 있고, 그러면 백이 하나를 남깁니다.

zone-anywhere = 원하는 곳
zone-centre = 천원
zone-within = 중앙 { $lines }×{ $lines } 안
zone-outside = 중앙 { $lines }×{ $lines } 밖
to-act-black = 흑
to-act-white = 백
to-act-move = { $shade }돌을 { $zone }에 놓으세요.
to-act-place = { $number }수째 { $shade }돌을 { $zone }에 놓으세요.
to-act-lay = { $last }수까지 놓습니다. { $number }수째 { $shade }돌을 { $zone }에 놓으세요.
to-act-choose = 흑과 백 중 어느 쪽을 잡을지 고르세요.
to-act-choose-or-lay = 흑백을 고르세요. 다음은 백 차례입니다. 돌 두 개를 더 놓고 상대가 고르게 할 수도 있습니다.
to-act-choose-or-offer = 흑백을 고르세요. 이어서 흑이 5수를 두고, 백은 스왑할 수 있습니다. 흑을 그대로 잡고 5수 후보 열 개를 제시할 수도 있습니다.
to-act-name = 흑이 제시할 5수 후보의 개수를 1~{ $most }개로 정하세요. 많을수록 흑이 어렵습니다. 이어서 상대가 흑백을 고릅니다.
to-act-offer-one = 원하는 곳에 5수 후보 하나를 제시하세요. 그 수가 그대로 5수가 됩니다.
to-act-offer = 5수 후보 { $total }개 중 { $number }번째를 제시하세요. 어디든 되지만 다른 후보와 대칭이면 안 됩니다. 이어서 백이 하나를 남깁니다.
to-act-pick = 흑의 5수로 남길 후보를 고르세요. 이어서 백으로 둡니다.
to-act-and-then = { $first } { $second }
to-act-then-choose = 이어서 상대가 흑백을 고릅니다.
to-act-then-name = 이어서 흑이 제시할 5수 후보의 개수를 정합니다.
to-act-then-move = 다음은 { $color } 차례입니다.
to-act-then-offer = 이어서 흑이 5수 후보 { $count }개를 제시하고, 백이 하나를 남깁니다.
to-act-then-fourth = 다음은 백 차례입니다. 이어서 흑이 5수 후보 { $count }개를 제시하고, 백이 하나를 남깁니다.

# 遊星 and 流星 read alike, so each says whether it is direct or indirect.
named-opening = { $code ->
        [D1] 한성
        [D2] 계월
        [D3] 소성
        [D4] 화월
        [D5] 잔월
        [D6] 우월
        [D7] 금성
        [D8] 송월
        [D9] 구월
        [D10] 신월
        [D11] 서성
        [D12] 산월
        [D13] 유성(직접)
        [I1] 장성
        [I2] 협월
        [I3] 항성
        [I4] 수월
        [I5] 유성(간접)
        [I6] 운월
        [I7] 포월
        [I8] 람월
        [I9] 은월
        [I10] 명성
        [I11] 사월
        [I12] 명월
       *[I13] 혜성
    }

result-aborted = 대국 취소됨
reason-aborted = 두 대국자가 모두 두기 전에 끝났습니다. 승패가 없으며 기록도 남지 않습니다.
