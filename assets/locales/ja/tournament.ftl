## Refusals

tournament-not-organiser = この操作は大会の運営者だけが行えます。
tournament-bad-title = 大会名は制御文字を含まない1行で、1～{ $limit }文字にしてください。
tournament-bad-countdown = カウントダウンは{ $limit }秒までです。
tournament-bad-rounds = スイス式の回戦数は1～{ $limit }です。
tournament-bad-time = 一度に追加できる時間は1～{ $limit }秒です。
tournament-too-many-rounds = { $players }人で再対戦なしに行えるのは{ $limit }回戦までです。回戦数を減らすか、参加者が増えるのを待ってください。
tournament-rounds-are-fixed = 総当たり戦の回戦数は人数で決まります。この大会は{ $count }回戦です。
tournament-too-few-players = 大会を始めるには2人以上の参加者が必要です。
tournament-full = 大会は定員（{ $limit }人）に達しています。
tournament-already-entered = その人はすでにエントリーしています。
tournament-not-entered = その人はこの大会にエントリーしていません。
tournament-entries-closed = 大会はすでに始まっており、途中参加はできません。
tournament-no-rounds-left = 最終回戦はすでに始まっています。
tournament-removed = 運営者により大会から除外されています。復帰するには運営者に依頼してください。
tournament-too-many-changes = 参加状況の変更が多すぎます。運営者に変更を依頼してください。
tournament-not-started = 大会はまだ始まっていません。
tournament-already-started = 大会はすでに始まっています。
tournament-round-in-play = この回戦には結果の出ていない対局が{ $count }局あります。
tournament-already-called = その回戦はまもなく始まるか、すでに始まっています。
tournament-over = 大会は終了しました。
tournament-no-such-board = この大会にその回戦または盤はありません。
tournament-not-in-play = その盤には、ホストで進行中の対局がありません。
tournament-unchanged = すでにそうなっています。変更はありません。
tournament-log-full = 大会の記録がいっぱいです。大会の終了だけが行えます。
tournament-inconsistent = 大会の現在の状況と合いません。
tournament-gone = ホストにその大会はありません。
tournament-too-many = ホストにはすでに{ $limit }件の大会があります。先にどれかを終了してください。
tournament-needs-clock = 進行が止まらないよう、大会には持ち時間の設定が必要です。
tournament-in-another = 同時に参加できる大会は1つです。先にもう一方を棄権してください。
tournament-not-in-game = 大会の対局ではできません。
tournament-unknown-name = このホストにその名前の人はいません。
tournament-protected-name = 運営者は、ホストや運営者に対してこの操作を行えません。
tournament-bad-move = { $number }手目は打てません。棋譜を確認してください。
tournament-result-against-moves = 棋譜の結末が結果と一致しません。結果と、どちらが黒だったかを確認してください。

## Systems, phases and ends

tournament-swiss = スイス式
tournament-round-robin = 総当たり戦
tournament-double-round-robin = 2回総当たり戦
tournament-phase-entries = エントリー受付中
tournament-phase-due = まもなく{ $round }回戦
tournament-phase-waiting = { $round }回戦は運営者の合図待ち
tournament-phase-playing = { $round }回戦（全{ $total }回戦）
tournament-phase-over = 終了
tournament-end-completed = 全回戦が終わり、大会は終了しました。
tournament-end-no-legal-pairing = 再対戦、2度目の不戦勝、先後の偏りのどれかを避けられないため、大会は途中で終了しました。
tournament-end-too-few-players = 参加者が2人未満になったため、大会は途中で終了しました。
tournament-end-stopped = 大会は運営者により終了されました。
reason-adjudicated = 運営者が結果を裁定しました。
reason-double-forfeit = 両者不戦敗のため、どちらにも得点はありません。

## An organiser's acts

tournament-notice = { $title } · { $act }
tournament-by-organiser = 運営者 { $name }：{ $act }
tournament-by-owner = サーバー管理者：{ $act }
tournament-game = { $first } { $score } { $second }
tournament-act-created = 大会のエントリー受付を始めました。
tournament-act-entered = { $name }さんをエントリーしました。
tournament-act-playing = { $name }さんは次の回戦に出場します。
tournament-act-sitting-out = { $name }さんは次の回戦を休みます。
tournament-act-withdrawn = { $name }さんは棄権になりました。
tournament-act-removed = { $name }さんを大会から除外しました。
tournament-act-real-board = { $name }さんは次の回戦から実際の盤で対局します。
tournament-act-on-screen = { $name }さんは次の回戦から画面上で対局します。
tournament-act-started = 大会が始まりました。全{ $count }回戦です。
tournament-act-called = まもなく{ $round }回戦が始まります。
tournament-act-automatic = 各回戦は自動で始まります。
tournament-act-held = 各回戦は運営者の合図で始まります。
tournament-act-scored = { $round }回戦の結果を「{ $game }」としました。
tournament-act-game-entered = 実際の盤で打たれた{ $round }回戦の対局「{ $game }」を登録しました。
tournament-act-time-added = { $name }さんの持ち時間に{ $count }秒を追加しました。
tournament-act-kicked = { $name }さんをロビーから退室させました。
tournament-act-banned = { $name }さんを参加禁止にしました。
tournament-act-released = 名前「{ $name }」を解放しました。

## The standings

standings-rank = 順位
standings-name = 名前
standings-rating = レート
standings-points = 勝ち点
standings-buchholz = ブッフホルツ
standings-sonneborn-berger = SB
standings-bye = 不戦勝
standings-legend = 各回戦の欄は、相手の番号、先に打った側なら●（後なら○）、結果の順です。+と−は欠場による勝ち負けです。不戦勝は1点です。

## A tournament's page, and its games at the table

tourney = 大会
tourneys = 大会
tourney-new = 大会を作成
tourney-none = 大会はまだありません。作成すると、ロビーの参加者がエントリーできます。
tourney-players = { $count }人
tourney-length = 全{ $count }回戦
tourney-entered = エントリー済み
tourney-loading = ホストの応答を待っています…
tourney-standings = 順位表
tourney-pairings = 組み合わせ
tourney-crosstable = 星取表
tourney-details = 詳細
tourney-no-entries = エントリーはまだありません。
tourney-no-rounds = 組み合わせはまだ決まっていません。
tourney-games-left = 残り{ $count }局が対局中です。
tourney-winner = { $name }さんが優勝
tourney-winners = 同率優勝：{ $names }
tourney-own-place = あなたは{ $total }人中{ $rank }位 · 勝ち点{ $points }
tourney-own-entered = エントリーしました。各回戦が始まると、自動で対局画面に移ります。
tourney-own-sitting-out = 次の回戦は休みます。その回戦の勝ち点は0です。
tourney-own-withdrawn = 大会を棄権しました。
tourney-own-bye = { $round }回戦は不戦勝で、1点を得ます。
tourney-own-real-board = { $place }。実際の盤で対局し、結果を運営者に伝えてください。
tourney-own-game = あなたの対局が進行中です。
tourney-to-board = 自分の対局へ
tourney-countdown = { $round }回戦の開始まで{ $time }
tourney-enter = エントリーする
tourney-return = 大会に復帰する
tourney-sit-out = 次の回戦を休む
tourney-play-on = 次の回戦に出る
tourney-withdraw = 棄権する
tourney-ask-withdraw = 大会を棄権しますか？
tourney-ask-withdraw-explained = 復帰しない限り、以降の回戦には出場しません。これまでの結果は残り、進行中の対局は続きます。
tourney-ask-leave-lobby = ロビーから退出しますか？
tourney-ask-leave-lobby-explained = 大会に参加中です。不在の対局は時間切れ負けになります。戻らない場合は、先に棄権してください。
tourney-host-closed = ホストが終了しました。ホストが戻ると大会は再開します。
tourney-organise = 運営
tourney-export = 書き出し
tourney-projector = プロジェクター
tourney-terms = 対局条件
tourney-small-print = 時計は回戦の開始と同時に動き出します。来なかった対局者は時間切れ負けになります。
tourney-is-sitting-out = 休み
tourney-is-out = 棄権
tourney-round = 回戦
tourney-earlier = 前の回戦
tourney-later = 後の回戦
tourney-board = 盤
tourney-opens = 先手
tourney-replies = 後手
tourney-in-play = 対局中
tourney-absent = 対局なし
tourney-against = 相手は{ $opponent }、{ $result }
tourney-cell = { $name }、{ $round }回戦：{ $what }
tourney-round-and-board = { $round }回戦 · { $board }番盤
tourney-clock-runs-on = 時計は止まりません。持ち時間が切れるまでは対局に戻れます。
tourney-away = { $name }さんは席を外しています。手番の間は時計が進みます。
tourney-game-waits = 両者が戻るか、ホストの再開から1分たつと対局を再開します。
tourney-double-forfeit = 両者不戦敗

## The projector

projector-loading = ホストの応答を待っています…
projector-reconnecting = 再接続中…
projector-paused = 対局は一時停止中
projector-standings = 順位表
projector-entrants = 参加者
projector-board = 盤
projector-real-board = 実際の盤で対局
projector-how-to-enter = 参加するには、ロビーに入って大会にエントリーしてください。
projector-players = 参加者{ $count }人
projector-points = 勝ち点 { $points }
projector-standing = { $rank }位 { $name }、勝ち点 { $points }
projector-game = { $number }番盤：{ $first }、{ $second }。石の数：{ $count }
