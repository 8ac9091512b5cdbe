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
