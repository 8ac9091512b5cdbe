join-websocket-refused = 主机提供了本页面，但没有接受对局连接。它可能太忙，请重试。如果主机使用了代理，代理必须放行 WebSocket。
join-plain-relay = 本页面通过 HTTPS 打开，浏览器不允许它使用不支持 HTTPS 的中继 { $relay }。请索取使用 HTTPS 中继的链接，或用电脑版 Tengen 打开此链接。
