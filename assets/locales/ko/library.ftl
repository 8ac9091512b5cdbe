library-set-aside = 손상된 파일을 { $path } 경로로 옮겨 두었습니다.
library-disk = { $path } 경로를 사용할 수 없습니다({ $cause }).
library-no-such-game = 그 대국은 이제 기보함에 없습니다.
library-damaged-game = 기보함에 있는 그 대국의 데이터가 손상되었습니다. 삭제한 뒤, 원본 파일이 있으면 다시 가져오세요.
library-not-a-date = “{ $text }”: 날짜가 아닙니다. 2024, 2024-05, 2024-05-17처럼 입력하세요.
library-no-such-node = 그 수는 이제 기보에 없습니다.
library-no-file = 이 기보에는 아직 파일이 없습니다. ‘다른 이름으로 저장’을 사용하세요.
library-loses-unread = 읽지 못한 { $count }국은 제외됩니다.

library-lone-log = { $path } 파일이 손상되었습니다. 파일은 비어 있거나 없는데 로그 { $log } 파일이 남아 있습니다. 둘 다 그대로 두었습니다. 백업에서 파일을 복원하거나, 로그를 다른 곳으로 옮겨 새 기보함을 시작하세요.

library-exported = { $count }국을 내보냈습니다.
library-export-damaged = 손상된 { $count }국은 제외했습니다. 원본 파일이 있으면 삭제한 뒤 다시 가져오세요.
library-not-sgf = { $path }: 대국은 SGF로 내보내므로 이름이 .sgf로 끝나야 합니다.
library-nothing-to-export = 기보함에 조건에 맞는 대국이 없어 파일을 저장하지 않았습니다. 조건을 넓히거나 먼저 대국을 가져오세요.
library-missing = { $path }에 기보함이 없습니다. 먼저 대국을 가져오거나 --data-dir로 다른 폴더를 지정하세요.
