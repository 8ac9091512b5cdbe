### Playing by keyboard, by touch and with a screen reader.

theme-contrast = 고대비
wood-plain = 단색
scale = 화면 배율
scale-smaller = 화면 작게
scale-larger = 화면 크게
scale-limited = 이 창에서는 { $percent }%까지 키울 수 있습니다. 더 키우려면 창을 넓히세요.
reduced-motion = 움직임 줄이기
font-missing = 이 시스템에 맞는 글꼴이 없어 { $language } 화면을 표시할 수 없습니다. Noto Sans CJK 같은 글꼴을 설치하세요.

typed-row = 이제 행 번호를 입력하세요.
typed-enter = Enter 키를 누르면 착수합니다.
typed-off-board = 판 밖의 자리입니다.
typed-stone = 여기에는 { $color }돌이 있습니다.
confirm-tap = { $point } 자리를 한 번 더 탭하면 착수합니다.
show-whole-board = 오목판 전체 보기

spoken-board = 오목판, 가로 { $lines }줄, 세로 { $lines }줄. 흑: { $black }. 백: { $white }.
spoken-none = 돌 없음
spoken-move = { $number }수: { $color }, { $point }
spoken-stone = { $point }, { $color }
spoken-forbidden = 흑의 금수 자리: { $points }.
spoken-offers = 5수 후보: { $points }.

keys-playing = 대국
keys-board = 오목판
keys-records = 기보
keys-everywhere = 공통
keys-explained = 열을 나타내는 알파벳을 누르면 착수 입력이 시작됩니다. 단축키로 쓰려면 Shift 키와 함께 누르세요.
key-move = 좌표를 입력해 착수
key-turn = 3D 판 회전
key-zoom = 3D 판 확대/축소
key-ends = 첫 수/마지막 수
key-copy = 국면 복사
key-redo = 편집 취소/다시 실행
key-delete = 이 수부터 삭제
key-focus = 다음/이전 항목
key-press = 항목 실행
key-scroll = 스크롤
key-sheet = 이 목록
keys = 단축키
key-view = 2D/3D 전환
key-reset = 3D 시점 초기화
key-browse = 한 수씩 이동
orbit-explained = 3D에서는 드래그로 판을 돌리고, 스크롤이나 두 손가락으로 확대·축소합니다.
key-variations = 변화도 전환
key-open = 기보 열기

key-full-screen = 전체 화면

key-forks = 이전·다음 분기
