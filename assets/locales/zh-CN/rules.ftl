### Terms and errors of the rules.

black = 黑方
white = 白方
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
rule-caro = 越南规则
rule-caro-overline = 越南规则（长连胜）
rule-freestyle-explained = 连成五子或更多即获胜。
rule-standard-explained = 恰好连成五子获胜，长连不算。
rule-renju-explained = 五连获胜。黑方禁三三、四四、长连。
rule-caro-explained = 恰好连成五子获胜，但两端都被对方棋子堵住的不算。
rule-caro-overline-explained = 连成五子获胜，但两端都被对方棋子堵住的不算；六子或更多总是获胜。
fouls-refuse = 禁止落子
fouls-lose = 立即判负
fouls-claim = 白方指出
fouls-refuse-explained = 禁手点会标出，且不能落子。
fouls-lose-explained = 禁手点会标出，落子即判负。
fouls-claim-explained = 同正式比赛：不标出禁手，白方指出后才判负。
foul-double-three = 三三禁手
foul-double-four = 四四禁手
foul-overline = 长连禁手
opening-centre-explained = 第一手须下在天元。
opening-needs-centre = 天元开局需要 15 路及以上的奇数路棋盘。

illegal-game-over = 对局已经结束。
illegal-off-board = { $point } 在棋盘之外。
illegal-occupied = { $point } 已经有棋子了。
illegal-opening = 第一手须下在天元 { $point }。
illegal-forbidden = 黑方不能下在 { $point }：这是{ $foul }。
illegal-zone = 不能下在 { $point }：这一手须下在{ $zone }。
illegal-no-passing = 只有连珠规则允许停一手。
illegal-early-pass = 前三手和开局阶段不能停一手。
illegal-wrong-step = 现在不能这样做。
illegal-count = 打点数须在 1 到 { $most } 之间。
illegal-offered = { $point } 已经是打点了。
illegal-symmetric = { $point } 与 { $offer } 对称，算同一个打点。请另选一点。
illegal-not-offered = { $point } 不是打点。请从打点中选择。

turn-color = 轮到{ $color }
result-wins = { $who }获胜
result-draw = 和棋
reason-five = 从 { $from } 到 { $to } 连成五子。
reason-long-line = 从 { $from } 到 { $to } 连成 { $count } 子。
reason-foul = 黑方犯规：{ $point } 是{ $foul }。
reason-full = 棋盘已满。
reason-no-legal-move = 黑方只剩禁手点可下。
reason-passes = 双方连续停一手。
reason-resigned = { $color }认输。
reason-left = { $color }离开了对局。

notation-not-a-point = “{ $text }”不是坐标；请写列字母加行号，例如 h8。
notation-move = 第 { $number } 手：{ $why }
notation-stone = 摆局有误：{ $why }
notation-unknown-part = 摆局只能包含 black:、white: 和 turn:，不能包含“{ $text }”。
notation-bad-turn = 摆局中只能写一次 turn:black 或 turn:white。
notation-missing-turn = 无法从棋子数判断轮到哪方；请加上 turn:black 或 turn:white。
notation-two-winners = 双方都已连成五子，对局中不可能出现这种局面。
reason-time = { $color }超时。
reason-agreed = 双方同意和棋。
reason-expired = 对局封盘后一直未续弈，不计等级分。

opening-name-free = 自由开局
opening-name-centre = 天元开局
opening-name-pro = Pro
opening-name-long-pro = Long Pro
opening-name-swap = 三手交换
opening-name-swap1 = 一手交换
opening-name-swap2 = Swap2
opening-name-rif = RIF 规则
opening-name-yamaguchi = 山口规则
opening-name-soosyrv8 = 索索夫-8
opening-name-taraguchi10 = 塔拉山口-10
opening-free-explained = 黑方任意落子，之后双方轮流下。
opening-pro-explained = 黑方第一手下在天元，第二颗黑子须下在中央 { $lines }×{ $lines } 之外。
opening-swap-explained = 一方摆出黑、白、黑三子，另一方选择执黑或执白。
opening-swap1-explained = 一方摆出第一颗黑子，另一方选择执黑或执白。
opening-swap2-explained = 一方摆出三子。另一方选择执黑或执白，或再摆两子，改由对方选择。
opening-rif-explained = 一方在中央摆出三子，另一方选择执黑或执白。第 4 手后，黑方给出两个第五手打点，白方保留其一。
opening-yamaguchi-explained = 一方在中央摆出三子并声明打点数，另一方选择执黑或执白。第 4 手后，黑方给出相应数量的第五手打点，白方保留其一。
opening-soosyrv8-explained = 一方在中央摆出三子，另一方选择执黑或执白。白方下第 4 手并声明至多八个打点，黑方可以交换；随后黑方给出打点，白方保留其一。
opening-taraguchi10-explained = 前五手依次下在中央逐渐扩大的方形内，每手之后对方都可以交换。第 4 手后，黑方也可以改为给出十个第五手打点，由白方保留其一。

zone-anywhere = 任意位置
zone-centre = 天元
zone-within = 中央 { $lines }×{ $lines } 之内
zone-outside = 中央 { $lines }×{ $lines } 之外
to-act-black = 黑
to-act-white = 白
to-act-move = 请在{ $zone }下一颗{ $shade }子。
to-act-place = 请在{ $zone }下第 { $number } 手（{ $shade }子）。
to-act-lay = 请在{ $zone }摆第 { $number } 子（{ $shade }子），摆到第 { $last } 子为止。
to-act-choose = 请选择执黑或执白。
to-act-choose-or-lay = 请选择执黑或执白，下一手轮到白方；也可以再摆两子，改由对方选择。
to-act-choose-or-offer = 请选择执黑或执白，随后黑方下第 5 手，白方可以交换；也可以继续执黑，给出十个第五手打点。
to-act-name = 请声明黑方须给出几个第五手打点（1 到 { $most }），越多对黑方越不利。随后由对方选择执黑或执白。
to-act-offer-one = 请在任意位置给出一个第五手打点，白方必须保留它。
to-act-offer = 请给出第 { $number } 个第五手打点（共 { $total } 个），各打点不能互相对称。随后白方保留其一。
to-act-pick = 请选择一个打点作为黑方的第 5 手，随后由你执白落子。
to-act-and-then = { $first }{ $second }
to-act-then-choose = 随后由对方选择执黑或执白。
to-act-then-name = 随后由你声明第五手的打点数。
to-act-then-move = 下一手轮到{ $color }。
to-act-then-offer = 随后黑方给出 { $count } 个第五手打点，白方保留其一。
to-act-then-fourth = 下一手轮到白方；随后黑方给出 { $count } 个第五手打点，白方保留其一。

named-opening = { $code ->
        [D1] 寒星
        [D2] 溪月
        [D3] 疏星
        [D4] 花月
        [D5] 残月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 游星
        [I1] 长星
        [I2] 峡月
        [I3] 恒星
        [I4] 水月
        [I5] 流星
        [I6] 云月
        [I7] 浦月
        [I8] 岚月
        [I9] 银月
        [I10] 明星
        [I11] 斜月
        [I12] 名月
       *[I13] 彗星
    }

result-aborted = 对局已取消
reason-aborted = 对局在双方都落子之前结束，不计胜负，也不保存。
