### Reading, writing and showing game records.

record-in-file = { $path }: { $why }
record-in-game = 제{ $game }국: { $why }
record-at-line = { $line }행 { $column }열: { $why }
record-at-byte = 바이트 위치 { $byte }: { $why }
record-unreadable = 파일을 읽을 수 없습니다: { $cause }
record-too-many-bytes = 파일이 { $limit }MB보다 큽니다. 파일을 나누세요.
record-too-many-nodes = 수와 표시가 { $limit }개를 넘습니다. 파일을 나누세요.
record-too-many-games = 대국이 { $limit }국을 넘습니다. 파일을 나누세요.
record-too-deep = 변화도가 { $limit }단계보다 깊게 중첩되어 있습니다.
record-no-game = 대국이 들어 있지 않습니다.
record-unknown-format = Tengen이 읽을 수 있는 기보가 아닙니다. SGF, PSQ, RenLib .lib, .pos, RIF XML, .rec, .sav, PlayOK 텍스트, 또는 h8 i9 j10 같은 수순을 읽을 수 있습니다.
record-linker-library = RenLib 라이브러리가 아니라 프로그래밍용 라이브러리입니다.
record-newer-library = 이 라이브러리는 RenLib { $version } 형식인데, Tengen은 3까지만 읽습니다.
record-other-game = GM[{ $text }] 기보는 오목이나 렌주가 아닌 다른 게임입니다.
record-bad-size = 판 크기가 “{ $text }”입니다. { $least }~{ $most }줄의 정사각형이어야 합니다.
record-cut-short = 기보가 중간에 잘렸습니다. 끝부분이나 닫는 괄호가 없습니다.
record-unexpected = “{ $text }”: 여기에 올 수 없는 내용입니다.
record-not-a-move = “{ $text }”: 착수 표기가 아닙니다.
record-off-board = “{ $text }” 자리는 { $lines }×{ $lines } 판을 벗어납니다.
record-bad-xml = XML이 손상되었습니다: { $cause }

record-read-only = Tengen은 { $format } 형식을 읽을 수만 있습니다. .sgf, .psq, .lib, .pos, .txt 중 하나로 저장하세요.
record-only-fifteen = { $format } 형식은 15×15 판만 담을 수 있는데, 이 판은 { $lines }×{ $lines }입니다. SGF로 저장하세요.
record-no-set-up = { $format } 형식은 미리 배치한 돌을 담을 수 없습니다. SGF로 저장하세요.
record-no-passes = { $format } 형식은 패스나 차례에 맞지 않는 수를 담을 수 없습니다. SGF로 저장하세요.
record-too-long = { $format } 형식은 { $limit }수까지만 담을 수 있습니다. SGF로 저장하세요.
record-unwritable = { $path }에 쓸 수 없습니다: { $cause }

loss-other-games = 첫 대국만 남고 나머지 { $count }국은 빠집니다.
loss-variations = 변화도는 빠지고 주 수순만 남습니다.
loss-move-order = 수순은 빠지고 마지막 국면만 남습니다.
loss-turns = 차례에 맞지 않는 수 앞에는 패스가 들어갑니다.
loss-comments = 해설이 빠집니다.
loss-marks = 표시가 빠집니다.
loss-labels = 라벨이 빠집니다.
loss-notes-without-moves = 수와 수 사이에 있는 메모가 빠집니다.
loss-players = 대국자 이름이 빠집니다.
loss-result = 결과가 빠집니다.
loss-rule = 규칙이나 오프닝 규칙이 빠집니다.
loss-clocks = 시간 기록이 빠집니다.
loss-details = 날짜, 대회명 등의 정보가 빠집니다.
loss-characters = { $encoding }에 없는 문자는 “?”로 바뀝니다.

show-game = 제{ $game }국: { $rule }, { $lines }×{ $lines }, { $moves }수(변화도 포함 { $nodes }수).
show-assumed = { $rule }(추정)
show-player = { $color }: { $name }
show-bad-games = { $count }국을 읽지 못했습니다. { $why }
convert-unknown-extension = { $path }: 확장자는 .sgf, .psq, .lib, .pos, .txt, .svg 중 하나여야 합니다.
convert-same-file = 읽지 못한 대국이 있어 { $path } 파일은 그대로 두었습니다. 다른 파일을 지정하세요.

record-link-without-moves = 이 링크에는 수순이 들어 있지 않습니다. 브라우저에서 열어 수순을 복사하거나 기보를 저장하세요.
record-several-games = 대국이 둘 이상 들어 있습니다. 하나만 입력하세요.

record-unknown-xml = 이 XML은 Tengen이 읽을 수 있는 기보가 아닙니다. renju.net과 RenjuOffline의 XML을 읽을 수 있습니다.
record-bad-gzip = gzip 파일이 손상되었거나 중간에 잘렸습니다: { $cause }
record-unmarked-utf16 = BOM이 없는 UTF-16 텍스트로 보입니다. 인코딩을 지정하거나 UTF-8로 다시 저장하세요.
record-contradicted = 파일에 적힌 인코딩은 { $declared }이지만, 내용에 더 잘 맞는 { $encoding } 인코딩으로 읽었습니다. 이름과 해설을 확인하세요.
record-doubtful = 텍스트를 { $encoding } 인코딩으로 읽었지만 추측일 뿐입니다. 이름과 해설을 확인하세요.
record-undecodable = { $encoding } 인코딩에 맞지 않는 바이트가 있어 대체 문자로 표시됩니다.
record-read-as-one-game = 모든 줄을 한 대국으로 읽었습니다. 줄마다 다른 대국이라면 각 줄 끝에 *를 붙이세요.
record-read-as-list = 각 줄을 한 대국씩으로 읽었습니다. 전체가 한 대국이라면 수에 번호를 붙이거나 한 줄로 합치세요.
loss-doubtful-text = 이름과 해설이 깨져 있을 수 있습니다. 인코딩이 불확실한 채로 읽은 그대로 저장됩니다.
loss-skipped-text = 제목, 메모 등 수순 앞뒤의 글이 빠집니다.
loss-ending = 종국 사유는 빠지고 승자만 남습니다.
loss-not-in-code-page = 모든 문자를 담을 수 있는 코드 페이지가 없어 UTF-8로 저장됩니다. RenLib에서는 제대로 표시되지 않습니다.
show-name-encoding = 글자가 깨져 보이면 --from-encoding으로 파일의 인코딩(euc-kr, gbk, shift_jis, utf-8 등)을 지정하세요.
convert-backup = 이전 내용은 { $backup } 파일에 남아 있습니다.
record-no-backup = { $path }의 백업을 만들지 못해 저장하지 않았습니다({ $cause }). 다른 곳에 저장하세요.
