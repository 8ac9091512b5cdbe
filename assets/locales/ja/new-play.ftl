## into: window.ftl

against-other-engine = 他のエンジン
options-more = 詳細設定
options-fewer = 詳細設定を閉じる
next-level = レベル{ $level }に挑戦
result-rating = レート { $rating }（{ $change }）
table-close = 閉じる

## into: openings.ftl

opening-two-more-short = あと二つ置く
opening-offer-ten-short = 10題示す
note-swapped = 交替して{ $color }
note-kept = 交替せず{ $color }のまま
note-two-more = 石をあと二つ置く
note-named = 五珠は{ $count }題
note-offered = 五珠の候補：{ $points }

## into: coach.ftl

lesson-done = 修了
lesson-up-next = 次はこれ
lesson-steps = { $total }問中{ $done }問完了
puzzles-any-rule = 全ルール
puzzles-count = { $count }問
puzzles-defence-explained = 追い勝ちを防ぐ唯一の手を見つけます。
puzzle-next = 次の問題
puzzle-analyse = 検討で開く
puzzle-failed = 最後まで進みましたが、一度では解けませんでした
solution = 解答
solution-step = 解答：{ $total }手中{ $step }手目
solution-back = 一手戻る
solution-on = 一手進む
progress-ratings = レート
progress-by-level = レベル別
progress-own-puzzles = 復習リスト
progress-mistakes = ミス
progress-totals = { $won }勝 · { $drawn }分 · { $lost }敗
progress-solved = 一度で正解：{ $tried }問中{ $solved }問
progress-no-results = 次にAIとレート戦を打つと、レートの推移がここに表示されます。
progress-no-puzzles = 問題を解くと、レートの推移がここに表示されます。
progress-earlier = 以前
progress-games = 対局
progress-won = 勝
progress-drawn = 分
progress-lost = 敗
progress-score = 得点率
progress-theme = テーマ
progress-tried = 挑戦
progress-first-try = 正解
progress-share = 正解率
progress-source = 出典
progress-source-own = 自分の対局
progress-source-shipped = レート{ $rating }
progress-streak = 連続正解
progress-due = 次回
progress-due-now = 今すぐ
progress-due-today = 今日
progress-times = 回数
