## into: library.ftl

library-lone-log = { $path }は壊れています。ファイルが空か見つからないのに、ログ{ $log }が残っています。どちらも変更していません。バックアップからファイルを戻すか、ログを別の場所へ移して新しい棋譜庫を始めてください。

## into: study.ftl

ask-save = 「{ $name }」の編集を保存しますか？
ask-save-explained = 破棄すると元には戻せません。
ask-losses = 次の点がありますが、{ $name }を保存しますか？
ask-library-losses = 次の点がありますが、棋譜庫に追加しますか？
ask-import = { $name }を取り込みますか？
import-start = 取り込む
import-sample = テキストの例：{ $text }
import-mended = 仮のルールを修正した対局は{ $count }局です。
encoding = 文字コード
encoding-explained = 名前やコメントが文字化けしているときは、別の文字コードを選ぶとファイルを読み直します。
encoding-where = 文字コードは「ファイル」で選べます。
explorer-row = { $name }。黒勝ち{ $black }、引き分け{ $draws }、白勝ち{ $white }、結果不明{ $unknown }
explorer-unknown = 右端の青は結果不明の割合です。
text-parts = 全{ $count }ページ
files-title = ファイルを選択
files-open = 開く
files-name = ファイル名：
files-replace = 置き換える
files-ask-replace = このファイルはすでにあります。置き換えますか？
files-reload = 再読み込み
files-show-hidden = 隠しファイルを表示
files-places = 場所
files-devices = ドライブ
files-removable = リムーバブルドライブ
files-home = ホーム
files-desktop = デスクトップ
files-documents = ドキュメント
files-downloads = ダウンロード
files-music = ミュージック
files-pictures = ピクチャ
files-videos = ビデオ
files-no-name = 名前を入力してください。
files-name-taken = その名前はここですでに使われています。
