join-websocket-refused = 主機提供了本頁面，但沒有接受對局連線。它可能太忙，請再試一次。如果主機使用了代理伺服器，該伺服器必須放行 WebSocket。
join-plain-relay = 本頁面透過 HTTPS 開啟，瀏覽器不允許它使用不支援 HTTPS 的中繼 { $relay }。請索取使用 HTTPS 中繼的連結，或用電腦版 Tengen 開啟此連結。
