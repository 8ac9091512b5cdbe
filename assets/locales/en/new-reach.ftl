join-websocket-refused = The host serves this page, but would not open a connection for the game. It may be too busy, so try again. If it has a proxy, that must let WebSockets through.
join-plain-relay = This page came over HTTPS, so the browser will not let it use the relay { $relay }, which has no HTTPS. Ask for a link with an HTTPS relay, or open this one in Tengen on a computer.
