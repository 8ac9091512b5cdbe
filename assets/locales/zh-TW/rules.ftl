### Terms and errors of the rules.

black = 黑方
white = 白方
rule-freestyle = 自由
rule-standard = 標準
rule-renju = 連珠
rule-caro = 越南規則
rule-caro-overline = 越南規則（長連勝）
rule-freestyle-explained = 連成五子或更多即獲勝。
rule-standard-explained = 恰好連成五子獲勝，長連不算。
rule-renju-explained = 五連獲勝。黑方禁三三、四四、長連。
rule-caro-explained = 恰好連成五子獲勝，但兩端都被對方棋子堵住的不算。
rule-caro-overline-explained = 連成五子獲勝，但兩端都被對方棋子堵住的不算；六子或更多一律獲勝。
fouls-refuse = 禁止落子
fouls-lose = 立即判負
fouls-claim = 白方指出
fouls-refuse-explained = 禁手點會標出，且不能落子。
fouls-lose-explained = 禁手點會標出，落子即判負。
fouls-claim-explained = 同正式比賽：不標出禁手，白方指出後才判負。
foul-double-three = 三三禁手
foul-double-four = 四四禁手
foul-overline = 長連禁手
opening-centre-explained = 第一手須下在天元。
opening-needs-centre = 天元開局需要 15 路以上的奇數路棋盤。

illegal-game-over = 對局已經結束。
illegal-off-board = { $point } 在棋盤之外。
illegal-occupied = { $point } 已經有棋子了。
illegal-opening = 第一手須下在天元 { $point }。
illegal-forbidden = 黑方不能下在 { $point }：這是{ $foul }。
illegal-zone = 不能下在 { $point }：這一手須下在{ $zone }。
illegal-no-passing = 只有連珠規則允許虛手。
illegal-early-pass = 前三手和開局階段不能虛手。
illegal-wrong-step = 現在不能這樣做。
illegal-count = 打點數須在 1 到 { $most } 之間。
illegal-offered = { $point } 已經是打點了。
illegal-symmetric = { $point } 與 { $offer } 對稱，算同一個打點。請另選一點。
illegal-not-offered = { $point } 不是打點。請從打點中選擇。

turn-color = 輪到{ $color }
result-wins = { $who }獲勝
result-draw = 和棋
reason-five = 從 { $from } 到 { $to } 連成五子。
reason-long-line = 從 { $from } 到 { $to } 連成 { $count } 子。
reason-foul = 黑方犯規：{ $point } 是{ $foul }。
reason-full = 棋盤已滿。
reason-no-legal-move = 黑方只剩禁手點可下。
reason-passes = 雙方連續虛手。
reason-resigned = { $color }認輸。
reason-left = { $color }離開了對局。

notation-not-a-point = 「{ $text }」不是座標；請寫直線的字母加上橫線的數字，例如 h8。
notation-move = 第 { $number } 手：{ $why }
notation-stone = 擺局有誤：{ $why }
notation-unknown-part = 擺局只能包含 black:、white: 和 turn:，不能包含「{ $text }」。
notation-bad-turn = 擺局中只能寫一次 turn:black 或 turn:white。
notation-missing-turn = 無法從棋子數判斷輪到哪方；請加上 turn:black 或 turn:white。
notation-two-winners = 雙方都已連成五子，對局中不可能出現這種局面。
reason-time = { $color }時間用盡。
reason-agreed = 雙方同意和棋。
reason-expired = 對局封盤後一直沒有續下，不計積分。

opening-name-free = 自由開局
opening-name-centre = 天元開局
opening-name-pro = Pro
opening-name-long-pro = Long Pro
opening-name-swap = 三手交換
opening-name-swap1 = 一手交換
opening-name-swap2 = Swap2
opening-name-rif = RIF 規則
opening-name-yamaguchi = 山口規則
opening-name-soosyrv8 = 索索夫-8
opening-name-taraguchi10 = 塔拉山口-10
opening-free-explained = 黑方任意落子，之後雙方輪流下。
opening-pro-explained = 黑方第一手下在天元，第二顆黑子須下在中央 { $lines }×{ $lines } 之外。
opening-swap-explained = 一方擺出黑、白、黑三子，另一方選擇執黑或執白。
opening-swap1-explained = 一方擺出第一顆黑子，另一方選擇執黑或執白。
opening-swap2-explained = 一方擺出三子。另一方選擇執黑或執白，或再擺兩子，改由對方選擇。
opening-rif-explained = 一方在中央擺出三子，另一方選擇執黑或執白。第 4 手後，黑方提出兩個第五手打點，白方保留其一。
opening-yamaguchi-explained = 一方在中央擺出三子並宣告打點數，另一方選擇執黑或執白。第 4 手後，黑方提出對應數量的第五手打點，白方保留其一。
opening-soosyrv8-explained = 一方在中央擺出三子，另一方選擇執黑或執白。白方下第 4 手並宣告至多八個打點，黑方可以交換；隨後黑方提出打點，白方保留其一。
opening-taraguchi10-explained = 前五手依次下在中央逐漸擴大的方形內，每手之後對方都可以交換。第 4 手後，黑方也可以改為提出十個第五手打點，由白方保留其一。

zone-anywhere = 任意位置
zone-centre = 天元
zone-within = 中央 { $lines }×{ $lines } 之內
zone-outside = 中央 { $lines }×{ $lines } 之外
to-act-black = 黑
to-act-white = 白
to-act-move = 請在{ $zone }下一顆{ $shade }子。
to-act-place = 請在{ $zone }下第 { $number } 手（{ $shade }子）。
to-act-lay = 請在{ $zone }擺第 { $number } 子（{ $shade }子），擺到第 { $last } 子為止。
to-act-choose = 請選擇執黑或執白。
to-act-choose-or-lay = 請選擇執黑或執白，下一手輪到白方；也可以再擺兩子，改由對方選擇。
to-act-choose-or-offer = 請選擇執黑或執白，隨後黑方下第 5 手，白方可以交換；也可以繼續執黑，提出十個第五手打點。
to-act-name = 請宣告黑方須提出幾個第五手打點（1 到 { $most }），越多對黑方越不利。隨後由對方選擇執黑或執白。
to-act-offer-one = 請在任意位置提出一個第五手打點，白方必須保留它。
to-act-offer = 請提出第 { $number } 個第五手打點（共 { $total } 個），各打點不能互相對稱。隨後白方保留其一。
to-act-pick = 請選擇一個打點作為黑方的第 5 手，隨後由你執白落子。
to-act-and-then = { $first }{ $second }
to-act-then-choose = 隨後由對方選擇執黑或執白。
to-act-then-name = 隨後由你宣告第五手的打點數。
to-act-then-move = 下一手輪到{ $color }。
to-act-then-offer = 隨後黑方提出 { $count } 個第五手打點，白方保留其一。
to-act-then-fourth = 下一手輪到白方；隨後黑方提出 { $count } 個第五手打點，白方保留其一。

named-opening = { $code ->
        [D1] 寒星
        [D2] 溪月
        [D3] 疏星
        [D4] 花月
        [D5] 殘月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 遊星
        [I1] 長星
        [I2] 峽月
        [I3] 恆星
        [I4] 水月
        [I5] 流星
        [I6] 雲月
        [I7] 浦月
        [I8] 嵐月
        [I9] 銀月
        [I10] 明星
        [I11] 斜月
        [I12] 名月
       *[I13] 彗星
    }

result-aborted = 對局已取消
reason-aborted = 對局在雙方都落子之前結束，不計勝負，也不儲存。
