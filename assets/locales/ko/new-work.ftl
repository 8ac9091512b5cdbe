worker-not-loaded = 엔진을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.
worker-crashed = 엔진이 예기치 않게 멈췄습니다. 다시 시도하고, 계속 그러면 페이지를 새로 고치세요.
worker-no-move = 엔진이 실행되지 않아 AI가 수를 둘 수 없습니다.
