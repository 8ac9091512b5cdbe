## The server's commands, exports and the bot

admin-done = 完了しました。
admin-not-running = データフォルダー{ $path }で稼働中のサーバーがありません。サーバーを起動するか、--data-dirを確認してください。
admin-no-answer = サーバーが{ $limit }秒以内に応答しませんでした。やり直す前に、サーバーのログと、コマンドが反映されたかどうかを確認してください。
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
