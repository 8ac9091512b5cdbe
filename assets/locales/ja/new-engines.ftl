## into: problems.ftl

program-not-added = { $name }はエンジンの一覧にありません。追加してから、もう一度お試しください。
program-not-found = { $path }にプログラムがありません。エンジン本体のファイルのパスを指定してください。名前はたいてい「pbrain-」で始まります。
program-cannot-start = { $name }を起動できませんでした：{ $cause }。このシステム用のプログラムで、実行が許可されているか確認してください。
program-exited = { $name }が異常終了しました。必要なファイルがすべてそのフォルダーにあるか確認して、もう一度お試しください。
program-silent = { $name }が{ $seconds }秒間応答しなかったため、停止しました。もう一度試すか、Gomocupプロトコルに対応しているか確認してください。
program-flooded = { $name }の出力が止まらないため、停止しました。デバッグ出力をオフにして、もう一度お試しください。
program-refuses-rules = { $name }はこのルールまたは盤に対応していません：「{ $text }」。別のルール、盤の大きさ、またはエンジンを選んでください。
program-unexpected = { $name }が着手ではなく「{ $text }」と答えたため、停止しました。もう一度試すか、別のエンジンを使ってください。
program-illegal = { $name }がルール違反の手を打ったため、停止しました。{ $why }もう一度試すか、別のエンジンを使ってください。

## into: window.ftl

engines-title = 他のエンジン
engines-manage = エンジンの追加と削除
engines-add-one = エンジンを追加
engines-explained = Rapfiなど、このコンピューターにあるGomocupエンジンを対局相手や検討に使えます。
engines-path = エンジンのプログラム
engines-path-hint = パスを入力または貼り付け
engines-browse = 参照…
engines-add = 追加
engines-trust = 追加するとプログラムが実行されます。信頼できるものだけを追加してください。
engines-trying = エンジンを確認しています…
engines-added = { $name }を対局と検討に使えるようになりました。
engines-yours = 追加したエンジン
engines-remove = { $name }を削除
engines-ask-remove = { $name }を削除しますか？
engines-ask-remove-explained = エンジンのファイルと、このエンジンとの対局はそのまま残ります。
engines-remove-confirm = 削除
engines-opening-is-ours = 開局の手順はTengenが代わりに行い、その後をエンジンが打ちます。
engines-try-again = 再試行
engines-use-own-ai = Tengenに交代
engines-game-kept = 対局はそのまま残り、一時停止しています。
turn-engine = { $name }が考えています…
