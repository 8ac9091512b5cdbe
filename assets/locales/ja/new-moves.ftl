## into: records.ftl

record-link-without-moves = このリンクには着手が含まれていません。ブラウザーで開き、着手をコピーするか棋譜を保存してください。
record-several-games = 複数の対局が含まれています。1局だけ指定してください。
