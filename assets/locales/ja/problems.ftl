### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = ホストがその操作を理解できませんでした。ホストのTengenが古い可能性があります。
refusal-not-your-game = あなたはその対局の対局者ではありません。
refusal-not-your-turn = あなたの手番ではありません。
refusal-stale = その手が届く前に局面が変わりました。
refusal-nothing-to-undo = 戻せる手がありません。
refusal-undo-is-offline = 通信対局では、相手に待ったを頼んでください。
refusal-false-claim = 指摘できる禁手はありません。
refusal-too-fast = 操作が集中しています。もう一度お試しください。
refusal-player-gone = その人はここにいません。
refusal-player-busy = その人は対局中です。
refusal-you-are-busy = 先に今の対局を終えてください。
refusal-own-challenge = 自分には対局を申し込めません。
refusal-challenge-gone = その申し込みはもう無効です。
refusal-too-many-challenges = 返答待ちの申し込みが多すぎます。先にどれかを取り下げてください。

name-empty = 名前が空です。先に入力してください。
name-too-long = 名前が長すぎます。{ $limit }文字以内にしてください。
name-hidden-character = 名前に見えない文字か制御文字が含まれています。入力し直してください。
name-taken = その名前は、このホストでほかの人が使っています。別の名前にするか、自分の名前ならホストに解放を頼んでください。
version-host-newer = ホストのTengenの方が新しいため、参加するには更新が必要です。
version-host-older = ホストのTengenが古すぎます。更新を頼んでください。

listen-port-in-use = ポート{ $port }は別のプログラムが使用中です。そのプログラムを終了するか、別のポートを選んでください。
listen-port-denied = ポート{ $port }はシステムに許可されていません。1024以上の別のポートを選んでください。
listen-not-ours = { $address }はこのコンピューターのアドレスではありません。
socket-failed = ネットワークを使用できません：{ $cause }
join-no-address = アドレスが空です。ホストから聞いたアドレスを入力してください。
join-bad-address = 「{ $address }」はアドレスではありません。招待コードを丸ごと貼り付けるか、ホスト名かIPアドレスを入力してください。ポートの指定があれば、続けて「:ポート番号」を付けます。
join-unknown-host = { $address }というコンピューターは見つかりません。つづりと接続を確認してください。
join-no-answer = { $address }から応答がありません。アドレスが正しいか、ホストが起動しているか、ホスト側のファイアウォールとルーターがTCPポートを通しているかを確認してください。
join-full = ホストが満員です。しばらくしてからお試しください。
host-closed = ホストが終了しました。
connection-lost = ホストに10分間接続できませんでした。対局を再開するには、参加し直してください。
connection-protocol-error = ホストから不正なデータが届いたため、接続を切りました。

save-damaged = この保存データは壊れていて、手順を読み取れません。
save-newer = この対局は新しいTengenで保存されています。データはそのまま残してあります。開くにはTengenを更新してください。
storage-in-use = 別のTengenがデータフォルダー{ $path }を使用中です。
storage-newer = { $path }は新しいTengenのものなので、そのまま残してあります。
storage-damaged = { $path }は壊れています（{ $cause }）。そのまま残してあります。
storage-set-aside = 壊れたファイルを{ $path }に退避しました。Tengenはそのファイルなしで新しく始めます。
storage-full = データフォルダーのあるディスクがいっぱいです。
storage-read-only = { $path }は読み取り専用です。
storage-unwritable = { $path }に書き込めません（{ $cause }）。
storage-play-on = { $why }対局は続けられますが、そこには何も保存されません。
storage-recovered = 再び保存できるようになり、対局を保存しました。
no-data-folder = このシステムにはデータ用のホームフォルダーがありません。--data-dirで指定してください。

cannot-start = Tengenを起動できませんでした：{ $cause }
no-display = ウィンドウを開くディスプレイがありません。デスクトップ環境で実行するか、ディスプレイ不要のtengen-serverを使ってください。
no-graphics = 使用できるグラフィックス機能が見つかりません。グラフィックスドライバーを更新してください。Linuxでは、mesa-vulkan-driversなどのVulkanドライバーをインストールしてください。
graphics-failed = グラフィックスドライバーに障害が起きました。対局は保存されています。Tengenを起動し直してください。
crashed = Tengenは内部の不具合により停止しました。対局は保存されており、次の起動時に続けられます。{ $log }
crash-logged = 詳細の記録先：{ $path }
crash-not-logged = ログを書き込めませんでした。不具合の内容：{ $cause }

join-needs-password = このホストにはパスワードがあります。入力して、もう一度参加してください。
join-wrong-password = パスワードが違います。
join-banned = この名前またはアドレスは、ホストにより参加禁止になっています。
join-too-many-tries = お使いのネットワークからのパスワードの誤りが多すぎます。1分ほどお待ちください。
join-too-many-from-address = お使いのネットワークからの参加者が多すぎます。1分ほどしてからお試しください。
join-storage = ホストは現在対局を保存できないため、参加を受け付けていません。しばらくしてからお試しください。
join-busy = ホストがすぐに接続を切りました。混雑しているか、Tengenのホストではない可能性があります。
join-changed = このアドレスのホストは鍵が異なり、想定していたホストではありません。設定し直されたか、誰かがなりすましている可能性があります。こちらからは何も送信していません。管理者に新しい招待コードをもらってください。
connection-kicked = ホストにより、ロビーから退室させられました。
connection-replaced = 別のウィンドウからこのホストに参加し直しました。
connection-reconnecting = ホストに接続できません。再接続しています…
host-closed-adjourned = ホストが終了しました。対局は中断され、ホストが戻れば再開できます。

refusal-bad-clock = 時間は1秒から1日までの範囲で設定してください。
refusal-paused = 対局は一時停止中です。
refusal-seat-is-held = 相手の席はまだ確保されています。
refusal-offer-gone = その提案はもう無効です。
refusal-already-offered = この手番では、これ以上提案できません。
refusal-not-in-rated-game = レート戦ではできません。
refusal-game-gone = ホストにその対局はありません。
refusal-too-many-adjourned = 中断した対局が10局あります。先にどれかを終えてください。
refusal-chat-too-long = メッセージは{ $limit }文字までです。
chat-off = ホストがチャットを無効にしています。

host-paused = ホストが保存できないため、対局を一時停止しています。{ $why }時計は止まっています。
listen-storage = ホストになるには、書き込めるデータフォルダーが必要です。{ $why }
fault-full = ディスクがいっぱいです。
fault-read-only = ディスクが読み取り専用です。
fault-other = ディスクに障害があります（{ $cause }）。
router-not-found = ルーターから応答がありません。UPnPが無効になっている可能性があります。ルーターの設定から、手動でポートを転送することもできます。
router-refused = ルーターに拒否されました（{ $cause }）。ルーターの設定から、手動でポートを転送してください。
router-not-public = ルーター自身のアドレス{ $address }は、インターネット上のものではありません。間に別のルーターかプロバイダーの設備があります。ほかの人にホストを頼んでください。

refusal-too-late-to-abort = 両対局者が着手したため、対局は取り消せません。

join-local-only = このホストには同じネットワークからしか参加できません。「ホスト」タブで「インターネットに公開」を選ぶよう頼んでください。

handover-online = Tengenがもう一度起動されましたが、ホストに接続中です。先にロビーを出てください。招待コードは参加画面に入力されています。
handover-unanswered = 別のTengenがデータフォルダー{ $path }を使用中で、応答がありません。そちらを終了するか、--data-dirで別のフォルダーを指定してください。
listen-damaged-key = { $path }にあるホストの秘密鍵が壊れています。このファイルをバックアップから復元してください。
storage-with-cause = { $what }原因：{ $cause }

link-not-a-link = これはTengenのリンクではありません。届いたリンク全体をコピーして、貼り付け直してください。
link-cut-off = リンクが途中で切れています。最後までコピーし直すか、もう一度送ってもらってください。
link-mistyped = リンクの文字に誤りがあります。手で入力せずにコピーして貼り付けるか、もう一度送ってもらってください。
link-newer = このリンクは新しいバージョンのTengenで作られています。Tengenを更新してから、もう一度開いてください。
join-link-withdrawn = このリンクは取り消されています。送ってくれた人に新しいリンクをもらってください。
join-needs-link = この対局にはリンクを持っている人だけが参加できます。ホストにリンクをもらってください。
join-relay-down = リレー{ $relay }が応答しません。インターネット接続を確認して、もう一度試してください。復旧しない場合は、別のリレーを使うリンクをもらってください。
join-host-offline = { $name }はオフラインです。Tengenを起動してもらってから、同じリンクをもう一度試してください。
join-not-on-this-network = { $name }はオフラインか、同じネットワークにいません。このリンクは相手のネットワーク内でしか使えません。そのネットワークに接続して試すか、インターネットで使えるリンクをもらってください。
relay-bad-address = 「{ $address }」はリレーのアドレスではありません。http://club.example:3340 のように、URL全体を入力してください。

program-not-added = { $name }はエンジンの一覧にありません。追加してから、もう一度お試しください。
program-not-found = { $path }にプログラムがありません。エンジン本体のファイルのパスを指定してください。名前はたいてい「pbrain-」で始まります。
program-cannot-start = { $name }を起動できませんでした：{ $cause }。このシステム用のプログラムで、実行が許可されているか確認してください。
program-exited = { $name }が異常終了しました。必要なファイルがすべてそのフォルダーにあるか確認して、もう一度お試しください。
program-silent = { $name }が{ $seconds }秒間応答しなかったため、停止しました。もう一度試すか、Gomocupプロトコルに対応しているか確認してください。
program-flooded = { $name }の出力が止まらないため、停止しました。デバッグ出力をオフにして、もう一度お試しください。
program-refuses-rules = { $name }はこのルールまたは盤に対応していません：「{ $text }」。別のルール、盤の大きさ、またはエンジンを選んでください。
program-unexpected = { $name }が着手ではなく「{ $text }」と答えたため、停止しました。もう一度試すか、別のエンジンを使ってください。
program-illegal = { $name }がルール違反の手を打ったため、停止しました。{ $why }もう一度試すか、別のエンジンを使ってください。
