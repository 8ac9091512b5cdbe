## into: problems.ftl
join-local-only = 這台主機只允許同一網路內的玩家加入。請對方在「主機」分頁選擇「向網際網路開放」。

## into: network.ftl
reach-local = 只能在你所在的網路內使用。若要讓網際網路上的玩家加入，請查看「主機」分頁。
reach-public = 只要防火牆放行 TCP 和 UDP 連接埠 { $port }，第一個即可從網際網路連線。
reach-unforwarded = 已允許網際網路上的玩家加入，但這個邀請碼只適用於你所在的網路。請在路由器上轉送 TCP 和 UDP 連接埠 { $port }，並在「主機」分頁輸入公開名稱。
router-explained = 在你擔任主機期間允許網際網路上的玩家加入，並要求路由器（UPnP）轉送連接埠。
router-retrying = 網際網路上的玩家只要能連到本機即可加入。Tengen 會繼續向路由器提出要求。
public-name-explained = 只要這裡填有公開名稱，你的主機就會向網際網路開放。
