### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = 호스트가 요청을 이해하지 못했습니다. 호스트의 Tengen이 이전 버전일 수 있습니다.
refusal-not-your-game = 그 대국의 대국자가 아닙니다.
refusal-not-your-turn = 내 차례가 아닙니다.
refusal-stale = 그 수가 도착하기 전에 국면이 바뀌었습니다.
refusal-nothing-to-undo = 무를 수 있는 수가 없습니다.
refusal-undo-is-offline = 온라인 대국에서는 상대에게 무르기를 요청하세요.
refusal-false-claim = 지적할 금수가 없습니다.
refusal-too-fast = 요청이 한꺼번에 너무 많습니다. 다시 시도하세요.
refusal-player-gone = 그 사람은 지금 없습니다.
refusal-player-busy = 그 사람은 대국 중입니다.
refusal-you-are-busy = 진행 중인 대국을 먼저 끝내세요.
refusal-own-challenge = 자신에게는 대국을 신청할 수 없습니다.
refusal-challenge-gone = 그 대국 신청은 더 이상 유효하지 않습니다.
refusal-too-many-challenges = 답을 기다리는 신청이 너무 많습니다. 먼저 하나를 취소하세요.

name-empty = 이름이 비어 있습니다. 먼저 입력하세요.
name-too-long = 이름이 너무 깁니다. { $limit }자까지 쓸 수 있습니다.
name-hidden-character = 이름에 보이지 않는 문자나 제어 문자가 있습니다. 다시 입력하세요.
name-taken = 이 호스트에서 다른 사람이 쓰는 이름입니다. 다른 이름을 고르거나, 본인의 이름이라면 호스트에게 해제를 요청하세요.
version-host-newer = 호스트의 Tengen이 더 새로운 버전입니다. 참가하려면 업데이트하세요.
version-host-older = 호스트의 Tengen이 너무 오래된 버전입니다. 업데이트를 요청하세요.

listen-port-in-use = { $port }번 포트를 다른 프로그램이 쓰고 있습니다. 그 프로그램을 닫거나 다른 포트를 고르세요.
listen-port-denied = 시스템이 { $port }번 포트를 허용하지 않습니다. 1024 이상의 다른 포트를 고르세요.
listen-not-ours = { $address } 주소는 이 컴퓨터의 것이 아닙니다.
socket-failed = 네트워크를 사용할 수 없습니다: { $cause }
join-no-address = 주소가 비어 있습니다. 호스트가 알려 준 주소를 입력하세요.
join-bad-address = “{ $address }”: 주소가 아닙니다. 초대 코드를 통째로 붙여 넣거나, 호스트 이름 또는 IP 주소를 입력하세요. 포트를 받았다면 뒤에 ‘:포트’를 붙이세요.
join-unknown-host = { $address } 컴퓨터를 찾지 못했습니다. 철자와 연결 상태를 확인하세요.
join-no-answer = { $address }에서 응답이 없습니다. 주소가 맞는지, 호스트가 실행 중인지, 호스트의 방화벽과 공유기가 TCP 포트를 허용하는지 확인하세요.
join-full = 호스트의 인원이 가득 찼습니다. 나중에 다시 시도하세요.
host-closed = 호스트가 종료되었습니다.
connection-lost = 10분 동안 호스트에 연결하지 못했습니다. 대국을 이어 두려면 다시 참가하세요.
connection-protocol-error = 호스트가 잘못된 데이터를 보내 연결을 끊었습니다.

save-damaged = 저장된 대국이 손상되어 수순을 읽을 수 없습니다.
save-newer = 더 새로운 버전의 Tengen이 저장한 대국이어서 그대로 두었습니다. 열려면 업데이트하세요.
storage-in-use = 다른 Tengen이 { $path } 데이터 폴더를 사용하고 있습니다.
storage-newer = { $path } 파일은 더 새로운 버전의 Tengen이 만든 것이어서 그대로 두었습니다.
storage-damaged = { $path } 파일이 손상되어 그대로 두었습니다({ $cause }).
storage-set-aside = 손상된 파일을 { $path } 경로로 옮겨 두었습니다. Tengen은 그 파일 없이 새로 시작합니다.
storage-full = 데이터 폴더가 있는 디스크가 가득 찼습니다.
storage-read-only = { $path } 경로는 읽기 전용입니다.
storage-unwritable = { $path }에 쓸 수 없습니다({ $cause }).
storage-play-on = { $why } 대국은 계속할 수 있지만 그곳에는 아무것도 저장되지 않습니다.
storage-recovered = 다시 저장할 수 있게 되어 대국을 저장했습니다.
no-data-folder = 이 시스템에는 데이터를 둘 홈 폴더가 없습니다. --data-dir 옵션으로 지정하세요.

cannot-start = Tengen을 시작하지 못했습니다: { $cause }
no-display = 창을 띄울 디스플레이가 없습니다. 데스크톱에서 실행하거나, 디스플레이가 필요 없는 tengen-server를 사용하세요.
no-graphics = 사용할 수 있는 그래픽 장치를 찾지 못했습니다. 그래픽 드라이버를 업데이트하세요. Linux에서는 mesa-vulkan-drivers 같은 Vulkan 드라이버를 설치하세요.
graphics-failed = 그래픽 드라이버에 오류가 생겼습니다. 대국은 저장되어 있으니 Tengen을 다시 시작하세요.
crashed = Tengen이 내부 오류로 멈췄습니다. 대국은 저장되어 있어 다시 시작하면 이어 둘 수 있습니다. { $log }
crash-logged = 자세한 내용: { $path }
crash-not-logged = 로그를 남기지 못했습니다. 오류 내용: { $cause }

join-needs-password = 이 호스트에는 비밀번호가 있습니다. 입력하고 다시 참가하세요.
join-wrong-password = 비밀번호가 틀렸습니다.
join-banned = 호스트가 이 이름이나 주소를 차단했습니다.
join-too-many-tries = 이 네트워크에서 비밀번호를 너무 많이 틀렸습니다. 1분만 기다리세요.
join-too-many-from-address = 이 네트워크에서 참가한 사람이 너무 많습니다. 1분 뒤에 다시 시도하세요.
join-storage = 호스트가 지금 대국을 저장할 수 없어 참가를 받지 않습니다. 나중에 다시 시도하세요.
join-busy = 호스트가 곧바로 연결을 끊었습니다. 너무 혼잡하거나 Tengen 호스트가 아닐 수 있습니다.
join-changed = 이 주소의 호스트는 키가 달라, 예상한 호스트가 아닙니다. 새로 설정되었거나 누군가 사칭하고 있을 수 있습니다. 아무것도 보내지 않았습니다. 운영자에게 새 초대 코드를 요청하세요.
connection-kicked = 호스트가 로비에서 내보냈습니다.
connection-replaced = 다른 창에서 이 호스트에 다시 참가했습니다.
connection-reconnecting = 호스트에 연결할 수 없습니다. 다시 연결하는 중…
host-closed-adjourned = 호스트가 종료되었습니다. 대국은 중단되었으며, 호스트가 돌아오면 이어집니다.

refusal-bad-clock = 제한 시간은 1초에서 하루 사이여야 합니다.
refusal-paused = 대국이 일시 정지되었습니다.
refusal-seat-is-held = 상대의 자리가 아직 유지되고 있습니다.
refusal-offer-gone = 그 제안은 더 이상 유효하지 않습니다.
refusal-already-offered = 이번 수에서는 더 제안할 수 없습니다.
refusal-not-in-rated-game = 레이팅 대국에서는 할 수 없습니다.
refusal-game-gone = 호스트에 그런 대국이 없습니다.
refusal-too-many-adjourned = 중단된 대국이 10국 있습니다. 먼저 하나를 끝내세요.
refusal-chat-too-long = 메시지는 { $limit }자까지 쓸 수 있습니다.
chat-off = 호스트가 채팅을 껐습니다.

host-paused = 호스트가 저장할 수 없어 대국이 일시 정지되었습니다. { $why } 시계는 멈춰 있습니다.
listen-storage = 호스팅하려면 쓰기 가능한 데이터 폴더가 필요합니다. { $why }
fault-full = 디스크가 가득 찼습니다.
fault-read-only = 디스크가 읽기 전용입니다.
fault-other = 디스크에 오류가 있습니다({ $cause }).
router-not-found = 응답하는 공유기가 없습니다. UPnP가 꺼져 있을 수 있습니다. 공유기 설정에서 직접 포트를 포워딩해도 됩니다.
router-refused = 공유기가 거부했습니다({ $cause }). 공유기 설정에서 직접 포트를 포워딩하세요.
router-not-public = 공유기의 { $address } 주소는 공인 주소가 아닙니다. 중간에 다른 공유기나 통신사 장비가 있습니다. 다른 사람에게 호스팅을 부탁하세요.

refusal-too-late-to-abort = 두 대국자가 모두 두었으므로 대국을 취소할 수 없습니다.

join-local-only = 이 호스트에는 같은 네트워크에서만 참가할 수 있습니다. ‘호스트’ 탭에서 ‘인터넷에 공개’를 선택해 달라고 요청하세요.

handover-online = Tengen이 다시 실행되었지만 호스트에 접속해 있습니다. 먼저 로비에서 나가세요. 초대 코드는 참가 화면에 입력되어 있습니다.
handover-unanswered = 다른 Tengen이 { $path } 데이터 폴더를 사용 중이며 응답하지 않습니다. 그 프로그램을 닫거나 --data-dir로 다른 폴더를 지정하세요.
listen-damaged-key = { $path }에 있는 호스트의 개인 키가 손상되었습니다. 이 파일을 백업에서 복원하세요.
storage-with-cause = { $what } 원인: { $cause }

link-not-a-link = Tengen 링크가 아닙니다. 받은 링크 전체를 복사해 다시 붙여 넣으세요.
link-cut-off = 링크가 중간에 잘렸습니다. 끝까지 다시 복사하거나 다시 보내 달라고 요청하세요.
link-mistyped = 링크에 잘못된 문자가 있습니다. 직접 입력하지 말고 복사해 붙여 넣거나 다시 보내 달라고 요청하세요.
link-newer = 더 새로운 버전의 Tengen에서 만든 링크입니다. Tengen을 업데이트한 뒤 링크를 다시 여세요.
join-link-withdrawn = 취소된 링크입니다. 보낸 사람에게 새 링크를 요청하세요.
join-needs-link = 이 대국에는 링크가 있는 사람만 참가할 수 있습니다. 호스트에게 링크를 요청하세요.
join-relay-down = 릴레이 { $relay }에서 응답이 없습니다. 인터넷 연결을 확인하고 다시 시도하세요. 계속 응답이 없으면 다른 릴레이를 쓰는 링크를 요청하세요.
join-host-offline = { $name } 님은 오프라인입니다. Tengen을 실행해 달라고 한 뒤 같은 링크로 다시 시도하세요.
join-not-on-this-network = { $name } 님은 오프라인이거나 같은 네트워크에 없습니다. 이 링크는 상대의 네트워크에서만 쓸 수 있습니다. 그 네트워크에 연결해 다시 시도하거나 인터넷에서 쓸 수 있는 링크를 요청하세요.
relay-bad-address = 릴레이 주소가 아닙니다: "{ $address }". http://club.example:3340 같은 전체 URL을 입력하세요.

program-not-added = 엔진 목록에 { $name } 엔진이 없습니다. 추가한 뒤 다시 시도하세요.
program-not-found = { $path }에 프로그램이 없습니다. 엔진 파일의 경로를 입력하세요. 파일 이름은 보통 “pbrain-”로 시작합니다.
program-cannot-start = { $name } 엔진을 시작하지 못했습니다: { $cause }. 이 시스템용 프로그램인지, 실행 권한이 있는지 확인하세요.
program-exited = { $name } 엔진이 갑자기 종료되었습니다. 필요한 파일이 모두 엔진 폴더에 있는지 확인한 뒤 다시 시도하세요.
program-silent = { $name } 엔진이 { $seconds }초 동안 응답하지 않아 중지했습니다. 다시 시도하거나 Gomocup 프로토콜을 지원하는지 확인하세요.
program-flooded = { $name } 엔진의 출력이 끝나지 않아 중지했습니다. 디버그 출력을 끈 뒤 다시 시도하세요.
program-refuses-rules = { $name } 엔진은 이 규칙이나 판을 지원하지 않습니다: “{ $text }”. 다른 규칙, 판 크기 또는 엔진을 선택하세요.
program-unexpected = { $name } 엔진이 수 대신 다른 응답(“{ $text }”)을 보내 중지했습니다. 다시 시도하거나 다른 엔진을 사용하세요.
program-illegal = { $name } 엔진이 둘 수 없는 수를 두어 중지했습니다. { $why } 다시 시도하거나 다른 엔진을 사용하세요.
