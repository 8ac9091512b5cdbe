## into: records.ftl

record-unknown-xml = 이 XML은 Tengen이 읽을 수 있는 기보가 아닙니다. renju.net과 RenjuOffline의 XML을 읽을 수 있습니다.
record-bad-gzip = gzip 파일이 손상되었거나 중간에 잘렸습니다: { $cause }
record-unmarked-utf16 = BOM이 없는 UTF-16 텍스트로 보입니다. 인코딩을 지정하거나 UTF-8로 다시 저장하세요.
record-contradicted = 파일에 적힌 인코딩은 { $declared }이지만, 내용에 더 잘 맞는 { $encoding } 인코딩으로 읽었습니다. 이름과 해설을 확인하세요.
record-doubtful = 텍스트를 { $encoding } 인코딩으로 읽었지만 추측일 뿐입니다. 이름과 해설을 확인하세요.
record-undecodable = { $encoding } 인코딩에 맞지 않는 바이트가 있어 �로 표시됩니다.
record-read-as-one-game = 모든 줄을 한 대국으로 읽었습니다. 줄마다 다른 대국이라면 각 줄 끝에 *를 붙이세요.
record-read-as-list = 각 줄을 한 대국씩으로 읽었습니다. 전체가 한 대국이라면 수에 번호를 붙이거나 한 줄로 합치세요.
loss-doubtful-text = 이름과 해설이 깨져 있을 수 있습니다. 인코딩이 불확실한 채로 읽은 그대로 저장됩니다.
loss-skipped-text = 제목, 메모 등 수순 앞뒤의 글이 빠집니다.
loss-ending = 종국 사유는 빠지고 승자만 남습니다.
loss-not-in-code-page = 모든 문자를 담을 수 있는 코드 페이지가 없어 UTF-8로 저장됩니다. RenLib에서는 제대로 표시되지 않습니다.
show-name-encoding = 글자가 깨져 보이면 --from-encoding으로 파일의 인코딩(euc-kr, gbk, shift_jis, utf-8 등)을 지정하세요.
convert-backup = 이전 내용은 { $backup } 파일에 남아 있습니다.
record-no-backup = { $path }의 백업을 만들지 못해 저장하지 않았습니다({ $cause }). 다른 곳에 저장하세요.
