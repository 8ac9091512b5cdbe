### What tengen-cli and tengen-bot print for people.

cli-turn = { $color }番です。
cli-result = { $result }。{ $reason }
cli-best = { $point }（{ $verdict }、深さ{ $depth }、{ $nodes }局面、{ $time } ms）：{ $line }
cli-score = 評価値{ $score }
cli-wins-in = 双方合わせて{ $plies }手で勝ち
cli-loses-in = 双方合わせて{ $plies }手で負け
cli-other = 別案（{ $verdict }）：{ $line }
cli-by-fours = 四追い
cli-by-threats = 追い詰め
cli-solved = { $color }の{ $attack }勝ちです：{ $line }
cli-no-win = { $color }に{ $attack }はありません。
cli-unsolved = { $color }の勝ちの有無を読み切る前に、時間切れになりました。
cli-threat = { $color }に{ $attack }の狙いがあります（{ $line }）。
cli-stoppers = 防ぎ：{ $points }。
cli-no-stopper = 防ぎはありません。
cli-unsettled = 時間内に読み切れなかった手：{ $points }。
cli-effort = （{ $nodes }局面、{ $time } ms）
cli-bench = { $nodes }局面、毎秒{ $speed }局面。
cli-no-move = 終局しているため、打つ手はありません。
cli-best-must-pass = 空点がすべて禁点のため、黒はパスするしかありません（{ $verdict }）。
cli-line-too-long = 行が{ $limit }バイトを超えています。
cli-bad-lines = 読み取れない行が{ $count }行ありました。最初は{ $line }行目です：{ $why }
cli-read-failed = 標準入力を読み取れません：{ $cause }
cli-write-failed = 結果を書き出せません：{ $cause }
bot-summary = 対局数：{ $games }。手数：{ $moves }。不一致：{ $mismatches }。切断：{ $disconnects }。着手から確定まで：中央値{ $median } ms、99パーセンタイル{ $slowest } ms。
bot-mismatches = { $count }局がホストの記録と一致しませんでした。
admin-ordered = 完了しました。稼働中のサーバーには1秒以内に、停止中なら次の起動時に反映されます。
admin-backed-up = データベースを{ $path }にコピーしました。
admin-no-database = { $path }にこのバージョンのサーバーのデータベースがありません。--data-dirを確認するか、サーバーを一度起動してください。
admin-unknown-name = { $name }という名前の人がこのサーバーに参加したことはありません。
admin-not-banned = { $name }は参加禁止になっていません。
admin-exists = { $path }はすでに存在します。新しいファイル名を指定してください。
config-bad = { $path }の{ $line }行目：{ $cause }
config-range = { $path }：制限値{ $name }は{ $least }から{ $most }の範囲で指定してください。
net-foreign = { $path }はTengenのNNUE評価関数ではありません。
net-other-version = { $path }は別のバージョンのTengen用のNNUE評価関数です。
net-other-size = { $path }のNNUE評価関数は、層のサイズがこのエンジンと合いません。
net-damaged = { $path }のNNUE評価関数は、途中で切れているか壊れています。
file-unreadable = { $path }を読み取れません：{ $cause }
file-too-long = { $path }が{ $limit }バイトを超えています。
password-file-bad = { $path }の1行目には、1～{ $limit }文字のパスワードを書いてください。

cli-delays = 先延ばしにすぎない四ノビ：{ $points }。

option-bad = { $option }：{ $why }
file-not-utf8 = { $path }はUTF-8のテキストではありません。UTF-8で保存し直してください。
value-not-utf8 = UTF-8のテキストではありません。ファイルをUTF-8で保存し直してください。
stdout-failed = 標準出力に書き込めません：{ $cause }

admin-link-replaced = 完了しました。古いリンクは使えなくなります。新しいリンクは、サーバーが稼働中なら数秒以内に、停止中なら次の起動時に表示されます。
admin-banned-with-link = 完了しました。稼働中のサーバーには1秒以内に、停止中なら次の起動時に反映されます。リンクを持っている人は、別の名前と鍵でまた参加できます。防ぐにはリンクを作り直してください：tengen-server new-link
admin-no-link = このサーバーにはまだリンクがありません。--relayを付けて起動すると作成されます。
admin-relay-down = リレー{ $relay }が応答しないため、このサーバーに直接つながる人しか参加できません。サーバーは再試行を続けます。アドレスと、リレーが稼働しているかを確認してください。
admin-public-relays-down = 公開リレーがどれも応答しないため、このサーバーに直接つながる人しか参加できません。サーバーは再試行を続けます。インターネット接続を確認するか、--relay URLでリレーを指定してください。
bot-friend-link-has-one-seat = このリンクは友だち1人との対局用で、席は1つだけです。--clientsを外してください。

cli-all-excluded = --exclude は対称で同じ手も除くため、探索する手が残りません。除外を減らしてください。

## The server's commands, exports and the bot

admin-done = 完了しました。
admin-not-running = データフォルダー{ $path }で稼働中のサーバーがありません。サーバーを起動するか、--data-dirを確認してください。
admin-no-answer = サーバーが{ $limit }秒以内に応答しませんでした。やり直す前に、サーバーのログと、コマンドが反映されたかどうかを確認してください。
admin-withdrawn = サーバーが{ $limit }秒以内にコマンドを受け付けなかったため、取り消しました。何も変更されていません。サーバーのログを確認してから、やり直してください。
admin-unknown-tournament = このサーバーに大会{ $number }はありません。IDは次のコマンドで確認できます：tengen-server tournament list
admin-log-unreadable = 保存された記録が破損していて読み込めません。記録はそのまま残してあります。
admin-only-for-swiss = { $option }はスイス式専用です。総当たり戦の回戦は、開始時の参加者で決まります。
admin-moves-do-not-fit = 黒の初手から順に、大会の盤の大きさに合う着手を指定してください。置き石は使えません。
admin-round-not-begun = { $round }回戦はまだ始まっていません。
admin-export-damaged = 破損している{ $count }局は書き出されませんでした。
admin-tournaments = 大会：{ $count }
admin-status-online = オンライン：{ $count }
admin-status-organisers = 運営者：{ $count }
admin-status-games = 進行中の対局：{ $count }
admin-status-tournaments = 開催中の大会：{ $count }
admin-status-moves = { $count }手
admin-status-players = 参加者{ $count }人
admin-status-board = { $round }回戦 第{ $board }盤
export-no-finished-games = 書き出せる終局済みの対局がありません。
bot-friend-link-has-no-tournament = このリンクは友だち1人との対局用で、大会には参加できません。ロビーのリンクかアドレスを使ってください。
