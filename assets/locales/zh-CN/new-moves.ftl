## into: records.ftl

record-link-without-moves = 此链接不含着法。请在浏览器中打开，再复制着法或保存棋谱。
record-several-games = 其中有多个对局，请只提供一局。
