### The game in a browser, and serving it. What shows while it loads is in web/index.html.

## Serving the page, from the window or a server

serve-switch = 브라우저로도 참가 허용
serve-link = 같은 네트워크에서는 설치 없이 브라우저로 대국할 수 있습니다
serve-copy = 브라우저 버전의 주소 복사
serve-project = QR 코드 크게 보기
serve-qr-code = 브라우저 버전의 QR 코드
serve-no-network = 이 컴퓨터가 네트워크에 연결되어 있지 않아 브라우저로 참가할 수 없습니다. 연결한 뒤 방을 다시 만드세요.
serve-failed = 브라우저 버전을 제공할 수 없습니다. { $why }
serve-bad-url = 페이지 주소가 아닙니다: "{ $address }". https://club.example/ 같은 전체 URL을 입력하세요.
bundle-missing = 브라우저 버전을 찾을 수 없습니다.
bundle-not-in = { $path }에 브라우저 버전이 없습니다.
bundle-other-version = { $path }에 있는 브라우저 버전은 이 Tengen과 버전이 다릅니다.
bundle-damaged = 브라우저 버전의 { $path } 파일이 없거나 손상되었습니다.
bundle-how-to-get = { $why } scripts/web --build 명령으로 빌드하거나 릴리스 패키지를 사용하세요.

## Joining from a page

join-named = { $name } 참가
join-named-explained = 다른 참가자와 대국하고 관전하기
join-link = 받은 링크
join-link-explained = 링크는 컴퓨터용 Tengen의 ‘친구와 대국’ 또는 로비에서 만듭니다.
join-only-by-link = 브라우저에서는 링크로만 참가할 수 있습니다. 링크 전체를 붙여 넣거나, 호스트에게 웹 주소를 물어 여세요.
join-page-no-answer = { $address }에서 응답이 없습니다. 연결 상태와 호스트가 실행 중인지 확인한 뒤 다시 시도하세요.
join-websocket-refused = 호스트가 이 페이지는 제공하지만 대국용 연결은 받지 않았습니다. 너무 혼잡할 수 있으니 다시 시도하세요. 호스트에 프록시가 있다면 WebSocket을 통과시켜야 합니다.
join-page-no-relay = 이 링크에는 릴레이가 없어 이 페이지에서는 { $name } 님에게 연결할 수 없습니다. 인터넷에서 쓸 수 있는 링크를 요청하거나, 상대와 같은 네트워크의 컴퓨터용 Tengen에서 여세요.
join-plain-relay = 이 페이지는 HTTPS로 열려 있어, HTTPS를 지원하지 않는 릴레이({ $relay })에는 브라우저가 연결을 허용하지 않습니다. HTTPS 릴레이를 쓰는 링크를 요청하거나, 이 링크를 컴퓨터용 Tengen에서 여세요.
version-page-older = 호스트의 Tengen이 이 페이지보다 새로운 버전입니다. 페이지를 새로 고친 뒤 다시 참가하세요.
version-loading = 이 호스트와 같은 버전의 Tengen을 불러오는 중…
link-newer-than-page = 이 페이지보다 새로운 Tengen에서 만든 링크입니다. 페이지를 새로 고친 뒤 링크를 다시 여세요.

## What is downloaded later: the engine and fonts

worker-not-loaded = 엔진을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.
worker-crashed = 엔진이 예기치 않게 멈췄습니다. 다시 시도하고, 계속 그러면 페이지를 새로 고치세요.
worker-no-move = 엔진이 실행되지 않아 AI가 수를 둘 수 없습니다.
font-not-fetched = { $language } 글꼴을 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.

## Records and the clipboard

library-empty-page = 끝난 대국은 모두 이 브라우저에 보관됩니다. 파일에서 기보를 열거나 붙여 넣을 수도 있습니다.
library-damaged-game-page = 기보함에 있는 그 대국의 데이터가 손상되어 삭제만 할 수 있습니다.
library-export-damaged-page = 손상된 { $count }국은 제외했습니다. 손상된 대국은 삭제만 할 수 있습니다.
save-to-download = { $name } 파일로 내려받습니다.
saved-by-download = { $name } 파일은 브라우저의 다운로드에 저장됩니다.
copy-by-hand = 이 브라우저에서는 복사하지 못했습니다. 아래 텍스트를 선택해 복사하세요.
paste-by-hand = 여기에 텍스트를 붙여 넣으세요. Ctrl+V를 누르거나 입력란을 길게 누르면 됩니다.

## When nothing is being saved

browser-storage-play-on = 지금은 아무것도 저장되지 않지만 대국은 계속할 수 있습니다. { $why }
browser-storage-second-tab = 다른 탭의 Tengen이 대국과 설정을 사용하고 있습니다. 여기서 저장하려면 그 탭을 닫고 이 페이지를 새로 고치세요.
browser-storage-full = 브라우저 저장 공간이 가득 찼습니다. 기기의 공간을 확보하거나 설정에서 데이터를 내보내세요.
browser-storage-refused = 브라우저가 이 페이지의 데이터 저장을 허용하지 않습니다. 브라우저에서 허용하거나 설정에서 데이터를 내보내세요.
browser-storage-unread = 저장된 데이터를 불러오지 못해 그대로 두었습니다. 이 페이지를 새로 고쳐 다시 시도하세요.

## Exporting the player's data

backup = 내 데이터
backup-explained = 대국, 설정, 성적은 이 브라우저에 이 사이트 주소별로 저장되며 지워질 수도 있습니다. 사본을 남기거나 옮기려면 내보내세요.
backup-replaced = { $number }번째 가져오기 전 데이터…
ask-backup-export = 데이터를 내보낼까요?
backup-holds-identity = 파일에는 신원 정보가 들어 있어, 파일을 가진 사람은 내 이름으로 대국할 수 있습니다. 남에게 주거나 다른 사람이 호스트하는 페이지에 올리지 마세요.
backup-export = 내보내기
backup-export-without-identity = 신원 정보 빼고 내보내기

## Importing it

ask-backup-import = 데이터를 바꿀까요?
ask-backup-import-explained = 이곳의 대국, 기보함, 설정, 성적을 파일의 내용으로 바꾸고 페이지를 새로 고칩니다. 바꾸기 전의 데이터는 보관되며 설정에서 내보낼 수 있습니다.
backup-replaces-identity = 이곳의 신원 정보도 바뀝니다.
backup-keeps-identity = 이곳의 신원 정보는 그대로 유지됩니다.
backup-hosted = 호스트가 제공하는 페이지이므로 신원 정보와 링크는 가져오지 않습니다.
backup-not-imported = 아무것도 가져오지 않았습니다. { $why }
backup-unreadable = 파일을 읽을 수 없습니다({ $cause }).
backup-too-large = 파일이 { $size } MB를 넘어 가져올 수 없습니다.
backup-not-a-backup = Tengen에서 내보낸 데이터 파일이 아니거나 중간에 잘렸습니다.
backup-newer = 더 새로운 버전의 Tengen이 만든 파일입니다.
backup-empty = 이 페이지에서 가져올 수 있는 내용이 파일에 없습니다.
backup-damaged = 파일의 일부가 손상되었습니다({ $name }).
