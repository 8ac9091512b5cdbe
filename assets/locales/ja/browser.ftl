### The game in a browser, and serving it. What shows while it loads is in web/index.html.

## Serving the page, from the window or a server

serve-switch = ブラウザーからも参加できるようにする
serve-link = 同じLAN内なら、インストールせずにブラウザーで対局できます
serve-copy = ブラウザー版のアドレスをコピー
serve-project = QRコードを拡大
serve-qr-code = ブラウザー版のQRコード
serve-no-network = このコンピューターがネットワークにつながっていないため、ブラウザーからは参加できません。接続してから、もう一度ホストになってください。
serve-failed = ブラウザー版を配信できません。{ $why }
serve-bad-url = 「{ $address }」はページのアドレスではありません。https://club.example/ のように、URL全体を入力してください。
bundle-missing = ブラウザー版が見つかりません。
bundle-not-in = { $path }にブラウザー版がありません。
bundle-other-version = { $path }にあるブラウザー版は、別のバージョンのTengen用です。
bundle-damaged = ブラウザー版のファイル{ $path }がないか、壊れています。
bundle-how-to-get = { $why }scripts/web --build でビルドするか、リリース版のパッケージを使ってください。

## Joining from a page

join-named = { $name }に参加
join-named-explained = ほかの参加者と対局・観戦
join-link = 受け取ったリンク
join-link-explained = リンクは、デスクトップ版Tengenの「友だちと対局」またはロビーで作成できます。
join-only-by-link = ブラウザーからはリンクでのみ参加できます。リンク全体を貼り付けるか、ホストにウェブアドレスを聞いて開いてください。
join-page-no-answer = { $address }から応答がありません。接続とホストが起動していることを確認して、もう一度お試しください。
join-websocket-refused = ホストはこのページを配信していますが、対局用の接続を受け付けませんでした。混雑している可能性があるので、もう一度試してください。ホスト側にプロキシがある場合は、WebSocketを通す設定が必要です。
join-page-no-relay = このリンクにはリレーの指定がないため、このページから{ $name }には接続できません。インターネットで使えるリンクをもらうか、相手と同じネットワークのデスクトップ版Tengenで開いてください。
join-plain-relay = このページはHTTPSで開かれているため、HTTPSに対応していないリレー{ $relay }への接続はブラウザーに禁止されています。HTTPSのリレーを使うリンクをもらうか、このリンクをデスクトップ版Tengenで開いてください。
version-page-older = ホストのTengenはこのページより新しいバージョンです。ページを再読み込みしてから、もう一度参加してください。
version-loading = このホストと同じバージョンのTengenを読み込んでいます…
link-newer-than-page = このリンクは、このページより新しいTengenで作られています。ページを再読み込みしてから、もう一度開いてください。

## What is downloaded later: the engine and fonts

worker-not-loaded = エンジンをダウンロードできませんでした。接続を確認して、もう一度お試しください。
worker-crashed = エンジンが予期せず停止しました。もう一度試し、繰り返す場合はページを再読み込みしてください。
worker-no-move = エンジンが動いていないため、AIは着手できません。
font-not-fetched = { $language }のフォントをダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。

## Records and the clipboard

library-empty-page = 終局した対局はすべて、このブラウザーに残ります。ファイルから棋譜を開いたり、貼り付けたりもできます。
library-damaged-game-page = 棋譜庫にあるその対局のデータは壊れており、削除することしかできません。
library-export-damaged-page = 破損している{ $count }局は書き出されませんでした。これらは削除することしかできません。
save-to-download = { $name }としてダウンロードします。
saved-by-download = { $name }はブラウザーのダウンロード先に保存されます。
copy-by-hand = このブラウザーではコピーできませんでした。下のテキストを選択してコピーしてください。
paste-by-hand = ここにテキストを貼り付けてください。Ctrl+Vを押すか、入力欄を長押しします。

## When nothing is being saved

browser-storage-play-on = 現在、何も保存されていませんが、対局は続けられます。{ $why }
browser-storage-second-tab = 対局と設定は、別のタブのTengenが使っています。ここで保存するには、そのタブを閉じてこのページを再読み込みしてください。
browser-storage-full = ブラウザーの保存領域がいっぱいです。端末の空き容量を増やすか、設定からデータを書き出してください。
browser-storage-refused = ブラウザーがこのページのデータ保存を許可していません。ブラウザーで許可するか、設定からデータを書き出してください。
browser-storage-unread = 保存済みのデータを読み込めなかったため、そのまま残してあります。このページを再読み込みしてください。

## Exporting the player's data

backup = データ
backup-explained = 対局、設定、成績は、このブラウザーにこのサイトのアドレスごとに保存され、消去されることもあります。控えを残したり移したりするには書き出してください。
backup-replaced = { $number }回目の取り込み前のデータ…
ask-backup-export = データを書き出しますか？
backup-holds-identity = ファイルには本人確認情報が含まれ、持っている人はあなたの名前で対局できます。他人に渡したり、他人がホストするページに読み込ませたりしないでください。
backup-export = 書き出す
backup-export-without-identity = 本人確認情報を除いて書き出す

## Importing it

ask-backup-import = データを置き換えますか？
ask-backup-import-explained = ここの対局、棋譜庫、設定、成績をファイルの内容に置き換え、ページを再読み込みします。置き換え前のデータは残り、設定から書き出せます。
backup-replaces-identity = ここの本人確認情報も置き換えます。
backup-keeps-identity = ここの本人確認情報は変わりません。
backup-hosted = このページはホストが配信しているため、本人確認情報とリンクは取り込みません。
backup-not-imported = 何も取り込んでいません。{ $why }
backup-unreadable = ファイルを読み込めません（{ $cause }）。
backup-too-large = ファイルが{ $size } MBを超えているため、取り込めません。
backup-not-a-backup = Tengenのデータを書き出したファイルではないか、途中で切れています。
backup-newer = このファイルは新しいTengenのものです。
backup-empty = このページで取り込めるデータがファイルにありません。
backup-damaged = ファイルの一部が壊れています（{ $name }）。
