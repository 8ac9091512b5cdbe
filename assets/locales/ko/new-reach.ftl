join-websocket-refused = 호스트가 이 페이지는 제공하지만 대국용 연결은 받지 않았습니다. 너무 혼잡할 수 있으니 다시 시도하세요. 호스트에 프록시가 있다면 WebSocket을 통과시켜야 합니다.
join-plain-relay = 이 페이지는 HTTPS로 열려 있어, HTTPS를 지원하지 않는 릴레이({ $relay })에는 브라우저가 연결을 허용하지 않습니다. HTTPS 릴레이를 쓰는 링크를 요청하거나, 이 링크를 컴퓨터용 Tengen에서 여세요.
