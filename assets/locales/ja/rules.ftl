### Terms and errors of the rules.

black = 黒
white = 白
rule-freestyle = 自由
rule-standard = 標準
rule-renju = 連珠
rule-caro = カロ
rule-caro-overline = カロ（長連あり）
rule-freestyle-explained = 五つ以上並べれば勝ちです。
rule-standard-explained = ちょうど五つ並べれば勝ちです。六つ以上は勝ちになりません。
rule-renju-explained = 五つ並べれば勝ちです。黒は三三・四四・長連が禁手です。
rule-caro-explained = ちょうど五つ並べれば勝ちです。ただし、両端を相手の石で止められていると勝ちになりません。
rule-caro-overline-explained = 五つ並べれば勝ちですが、両端を相手の石で止められていると勝ちになりません。六つ以上は常に勝ちです。
fouls-refuse = 着手不可
fouls-lose = 即負け
fouls-claim = 指摘制
fouls-refuse-explained = 禁点に印が付き、そこには打てません。
fouls-lose-explained = 禁点に印が付き、打つとその場で負けです。
fouls-claim-explained = 大会と同じく禁点に印は付かず、白が指摘したときだけ負けになります。
foul-double-three = 三三
foul-double-four = 四四
foul-overline = 長連
opening-centre-explained = 初手は天元に打ちます。
opening-needs-centre = 天元から始めるには、15路以上の奇数路の盤が必要です。

illegal-game-over = 対局は終わっています。
illegal-off-board = { $point }は盤の外です。
illegal-occupied = { $point }にはすでに石があります。
illegal-opening = 初手は天元（{ $point }）に打ちます。
illegal-forbidden = { $point }は{ $foul }になるため、黒の禁手です。
illegal-zone = { $point }には打てません。この石は{ $zone }に置きます。
illegal-no-passing = パスができるのは連珠だけです。
illegal-early-pass = 最初の3手と開局の間は、パスできません。
illegal-wrong-step = 今はその操作をする場面ではありません。
illegal-count = 五珠の題数は1～{ $most }で指定してください。
illegal-offered = { $point }はすでに候補になっています。
illegal-symmetric = { $point }は{ $offer }と対称で、同じ手になります。別の候補を示してください。
illegal-not-offered = { $point }は候補ではありません。候補の中から選んでください。

turn-color = { $color }番
result-wins = { $who }の勝ち
result-draw = 引き分け
reason-five = { $from }から{ $to }までの五連です。
reason-long-line = { $from }から{ $to }まで、{ $count }個並びました。
reason-foul = 黒の禁手です。{ $point }が{ $foul }になります。
reason-full = 盤が埋まり、満局です。
reason-no-legal-move = 黒には禁点しか残っていません。
reason-passes = 双方がパスしました。
reason-resigned = { $color }が投了しました。
reason-left = { $color }が対局から退出しました。

notation-not-a-point = 「{ $text }」は座標ではありません。h8のように、列の英字と行の数字で書いてください。
notation-move = { $number }手目：{ $why }
notation-stone = 石の配置：{ $why }
notation-unknown-part = 「{ $text }」は配置には書けません。使えるのはblack:、white:、turn:です。
notation-bad-turn = 配置には、turn:blackかturn:whiteを一度だけ書きます。
notation-missing-turn = 石の数からは手番が分かりません。turn:blackかturn:whiteを加えてください。
notation-two-winners = 黒と白の両方に五連があり、実戦ではありえない局面です。
reason-time = { $color }の時間切れです。
reason-agreed = 双方が合意しました。
reason-expired = 中断したまま再開されませんでした。レートには反映されません。

opening-name-free = 自由打ち
opening-name-centre = 天元
opening-name-pro = プロ
opening-name-long-pro = ロングプロ
opening-name-swap = スワップ
opening-name-swap1 = スワップ1
opening-name-swap2 = スワップ2
opening-name-rif = RIF
opening-name-yamaguchi = 題数指定打ち
opening-name-soosyrv8 = 四珠交替打ち
opening-name-taraguchi10 = 五珠交替打ち
opening-free-explained = 黒が好きな場所から始め、交互に打ちます。
opening-pro-explained = 黒は天元から始めます。二つ目の黒石は、中央{ $lines }×{ $lines }の外側に打ちます。
opening-swap-explained = 一方が黒・白・黒の順に石を三つ置き、もう一方が黒か白かを選びます。
opening-swap1-explained = 一方が最初の黒石を置き、もう一方が黒か白かを選びます。
opening-swap2-explained = 一方が石を三つ置きます。もう一方は黒か白かを選ぶか、石を二つ足して選択権を返します。
opening-rif-explained = 一方が中央に珠型（最初の3手）を示し、もう一方が黒か白かを選びます。4手目の後、黒が五珠（5手目）を2題示し、白が一つを残します。
opening-yamaguchi-explained = 一方が中央に珠型（最初の3手）を示して題数を指定し、もう一方が黒か白かを選びます。4手目の後、黒がその数だけ五珠（5手目）を示し、白が一つを残します。
opening-soosyrv8-explained = 一方が中央に珠型（最初の3手）を示し、もう一方が黒か白かを選びます。白は4手目を打ち、五珠（5手目）の題数を8以内で指定します。ここで黒は交替でき、その後、黒が五珠を示して白が一つを残します。
opening-taraguchi10-explained = 最初の5手は、天元から一手ごとに広がる正方形の中に打ち、そのたびに相手は黒白を交替できます。4手目の後、黒は代わりに五珠（5手目）を10題示すこともでき、その場合は白が一つを残します。

zone-anywhere = 好きな場所
zone-centre = 天元
zone-within = 中央{ $lines }×{ $lines }の内側
zone-outside = 中央{ $lines }×{ $lines }の外側
to-act-black = 黒
to-act-white = 白
to-act-move = { $shade }石を{ $zone }に置いてください。
to-act-place = { $number }手目の{ $shade }石を{ $zone }に置いてください。
to-act-lay = { $last }手目まで置きます。{ $number }手目の{ $shade }石を{ $zone }に置いてください。
to-act-choose = 黒と白のどちらを持つか選んでください。
to-act-choose-or-lay = 黒か白かを選んでください。次は白番です。石をあと二つ置いて、相手に選ばせることもできます。
to-act-choose-or-offer = 黒か白かを選んでください。その後、黒が5手目を打ち、白は交替できます。黒のまま五珠を10題示すこともできます。
to-act-name = 黒が示す五珠の題数を1～{ $most }で指定してください。多いほど黒が苦しくなります。その後、相手が黒か白かを選びます。
to-act-offer-one = 五珠を1題、好きな場所に示してください。それがそのまま5手目になります。
to-act-offer = 五珠{ $total }題のうち{ $number }題目を示してください。場所は自由ですが、ほかの候補と対称な点は選べません。その後、白が一つを残します。
to-act-pick = 黒の5手目として残す候補を選んでください。続けてあなたが白を打ちます。
to-act-and-then = { $first }{ $second }
to-act-then-choose = その後、相手が黒か白かを選びます。
to-act-then-name = その後、黒が示す五珠の題数を指定します。
to-act-then-move = 次は{ $color }番です。
to-act-then-offer = その後、黒が五珠を{ $count }題示し、白が一つを残します。
to-act-then-fourth = 次は白番です。その後、黒が五珠を{ $count }題示し、白が一つを残します。

named-opening = { $code ->
        [D1] 寒星
        [D2] 渓月
        [D3] 疎星
        [D4] 花月
        [D5] 残月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 遊星
        [I1] 長星
        [I2] 峡月
        [I3] 恒星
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

result-aborted = 対局取り消し
reason-aborted = 両対局者が着手する前に終了しました。勝敗はつかず、記録も残りません。
