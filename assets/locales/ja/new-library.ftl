## into: study.ftl
library-filters = 絞り込み
library-moves = 手数
library-move-count = { $count }手
library-sort = 並べ替え：{ $column }
library-show-all = すべての対局を表示
library-welcome = あなたの棋譜がここに集まります
library-import-collection = 棋譜集を取り込む…
library-select = この対局を選択
library-select-all = 該当する対局をすべて選択
library-select-none = 選択を解除
library-selected = { $total }局中{ $count }局を選択
library-export = 書き出す…
library-importing = 対局を追加中…
library-exporting = 書き出し中…
library-deleting = 削除中…
library-busy = 棋譜庫は別の処理を実行中です。終わるまで待つか、停止してください。
library-deleted = { $count }局を削除しました。
library-export-stopped = 書き出しを停止しました。ファイルは作成されていません。
ask-delete-games = { $count }局を削除しますか？
ask-delete-games-explained = 元には戻せません。控えを残すには、先に書き出してください。
library-add-all = すべて追加
library-add-all-games = 全対局を棋譜庫に追加
game-previous = 前の対局
game-next = 次の対局

## into: library.ftl
library-exported = { $count }局を書き出しました。
library-export-damaged = 破損している{ $count }局は書き出されませんでした。元のファイルがあれば、削除して取り込み直してください。
library-not-sgf = { $path }：対局はSGFで書き出すため、名前の末尾を .sgf にしてください。
library-nothing-to-export = 該当する対局が棋譜庫にないため、ファイルは作成されていません。条件を広げるか、先に対局を取り込んでください。
library-missing = { $path } に棋譜庫がありません。先に対局を取り込むか、--data-dir で別のフォルダーを指定してください。
