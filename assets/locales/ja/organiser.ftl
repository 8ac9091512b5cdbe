## A new tournament

desk-new = 新しい大会
desk-title = 大会名
desk-default-title = 例会
desk-system = 方式
desk-swiss-explained = 毎回、得点の近い人同士が対局します。人数が多く時間が短いときに向いています。
desk-round-robin-explained = 全員と1回ずつ対局します。途中参加はできません。
desk-double-explained = 全員と先後を替えて2回ずつ対局します。途中参加はできません。
desk-rounds = 回戦数
desk-fewer-rounds = 回戦を減らす
desk-more-rounds = 回戦を増やす
desk-round-count = 全{ $count }回戦
desk-games = 対局
desk-automatic = 各回戦を自動で始める
desk-countdown = カウントダウン
desk-late-entry = 途中参加を認める
desk-create = 大会を作成

## The next step

desk-next-entries = ロビーからエントリーするよう案内してください。2人そろえば開始できます。
desk-next-start = { $count }人がエントリーしました。全員そろったら開始してください。
desk-start = 全{ $count }回戦で開始
desk-next-countdown = 0になると組み合わせが決まり、各自の盤に移動します。
desk-hold = 開始を保留
desk-next-call = 結果と参加者を確認し、全員の準備ができたら開始してください。
desk-call = { $round }回戦を開始
desk-results-in = 終局：{ $total }局中{ $done }局
desk-next-automatic = 操作は不要です。全局が終わると次の回戦が自動で始まります。
desk-next-held = 全局が終わったら、ここで次の回戦を開始します。
desk-next-last = これらの対局が終わると順位が確定します。
desk-next-real-boards = 実際の盤の{ $count }局が結果待ちです。「対局」から選んで結果を入力してください。
desk-next-export = 順位表と棋譜を保存しましょう。結果は今からでも訂正できます。

## The desk

desk-name = 運営デスク
desk-loading = 大会を読み込み中…
desk-own-game = あなたの対局
desk-to-board = 盤に戻る
desk-players = 参加者
desk-boards = 対局
desk-log = 記録
desk-more = その他
desk-earlier = 以前の記録を表示
desk-standings = 順位表
desk-projector = プロジェクター
desk-end = 大会を終了
desk-ask-end = 大会を終了しますか？
desk-ask-end-explained = 以降の回戦は行われず、元に戻せません。対局中の局は続行し、結果も有効です。
desk-end-confirm = 終了する
desk-out-of-reach = ホストに接続できないため、実行されませんでした。接続が戻ったらやり直してください。
desk-unanswered = ホストの応答前に接続が切れました。やり直す前に記録を確認してください。

## Players

desk-no-players = まだエントリーはありません。
desk-enter-player = 参加者を追加
desk-enter-self = 自分も参加
desk-enter = 追加
desk-uses-real-board = 実際の盤で対局する
desk-entry-explained = 実際の盤の結果は運営者が入力します。それ以外の人はこの名前でロビーに入る必要があります。
desk-playing = 参加
desk-offline = オフライン
desk-sitting-out = 1回休み
desk-withdrawn = 棄権
desk-removed = 除外
desk-attendance-explained = 変更は次の回戦から有効です。除外された人は自分では復帰できません。
desk-ban-explained = この名前では入室できなくなり、大会からも除外されます。解除できるのはホストの所有者だけです。
desk-role = 大会の運営者
desk-role-explained = 運営者は大会を運営し、退室・参加禁止・名前の解放を行えます。
desk-role-where = あなたは運営者です。ほかの人にも任せるには、その人のページで「大会の運営者」をオンにします。

## Boards

desk-no-boards = 1回戦が始まると対局が表示されます。
desk-round = 回戦
desk-previous-round = 前の回戦
desk-next-round = 次の回戦
desk-boards-explained = 対局を選ぶと、結果の設定、時間の追加、棋譜の入力ができます。
desk-bye = { $name }さんは不戦勝です。
desk-column-first = 先手
desk-column-second = 後手
desk-status-awaited = 結果の入力待ち
desk-status-in-play = 対局中
desk-status-set = 運営者が設定
desk-status-forfeit = 欠場
desk-status-finished = 終局
desk-real-board = 実際の盤
desk-board = { $round }回戦・{ $number }番盤
desk-open-game = 対局を開く
desk-wins = { $name }の勝ち
desk-absent = { $name }が欠場
desk-both-absent = 両者欠場
desk-ends-game = 対局中です。この結果で終局になります。
desk-correction-explained = 訂正は順位に反映されますが、レートと決定済みの組み合わせは変わりません。
desk-both-clocks = 両者
desk-time = 追加する時間
desk-add-time = 時間を追加
desk-time-added = 時間を追加しました。
desk-scoresheet = 棋譜入力
desk-moves = 手順（記録がある場合）
desk-moves-unfit = { $lines }×{ $lines }の盤の手順を初手から入力してください。
desk-who-had-black = 開局後に黒を持った人

## Exports

desk-export = 保存
desk-export-page = 印刷用の順位表
desk-export-csv = 順位表（CSV）
desk-export-games = 全棋譜（SGF）
desk-fetching = 棋譜を取得中：{ $done } / { $total }
desk-fetch-failed = ホストから全棋譜を受け取れなかったため、保存していません。もう一度お試しください。
