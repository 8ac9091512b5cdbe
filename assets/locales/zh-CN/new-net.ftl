## into: problems.ftl
join-local-only = 该主机只允许同一网络内的玩家加入。请让对方在“主机”页选择“向互联网开放”。

## into: network.ftl
reach-local = 仅在你所在的网络内有效。若要让互联网上的玩家加入，请查看“主机”页。
reach-public = 只要防火墙放行 TCP 和 UDP 端口 { $port }，第一个即可从互联网连接。
reach-unforwarded = 已允许互联网上的玩家加入，但此邀请码仅适用于你所在的网络。请在路由器上转发 TCP 和 UDP 端口 { $port }，并在“主机”页输入公网名称。
router-explained = 在你做主机期间允许互联网上的玩家加入，并请求路由器（UPnP）转发端口。
router-retrying = 互联网上的玩家只要能连到本机即可加入。Tengen 会继续请求路由器。
public-name-explained = 只要这里填有公网名称，你的房间就向互联网开放。
