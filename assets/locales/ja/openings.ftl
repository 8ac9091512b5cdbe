### Setting up and playing an opening, in the window.

opening = 開局
opening-others-need-centre = ほかの開局規定には、15路以上の奇数路の盤が必要です。
preset-casual = カジュアル
preset-gomoku = 五目大会
preset-renju = 連珠大会
who-opens = 最初に石を置く側
you-open = 自分
they-open = 相手
player-first = 対局者1
player-second = 対局者2

opening-turn-yours = あなたの番
opening-turn-of = { $who }の番
opening-placing = { $who }が{ $number }手目を置いています。
opening-choosing = { $who }が黒か白かを選んでいます。
opening-naming = { $who }が五珠の題数を決めています。
opening-offering = { $who }が五珠の候補を示しています（{ $total }題中{ $number }題目）。
opening-picking = { $who }が候補から五珠を選んでいます。
opening-took = { $who }は{ $color }を選びました。
opening-named = 黒が示す五珠は{ $count }題です。
opening-offered = 三角の印は、黒が示した五珠の候補です。
opening-take = { $color }を持つ
opening-two-more = 石をあと二つ置く
opening-offer-ten = 五珠を10題示す
pass = パス
passed = { $color }がパスしました。続けてパスすると引き分けです。

opening-two-more-short = あと二つ置く
opening-offer-ten-short = 10題示す
note-swapped = 交替して{ $color }
note-kept = 交替せず{ $color }のまま
note-two-more = 石をあと二つ置く
note-named = 五珠は{ $count }題
note-offered = 五珠の候補：{ $points }
