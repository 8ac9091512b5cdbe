## into: records.ftl

record-link-without-moves = 此連結不含著法。請在瀏覽器中開啟，再複製著法或儲存棋譜。
record-several-games = 其中有多個對局，請只提供一局。
