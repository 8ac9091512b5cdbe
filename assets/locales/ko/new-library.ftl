## into: study.ftl
library-filters = 필터
library-moves = 수
library-move-count = { $count }수
library-sort = 정렬: { $column }
library-show-all = 모든 대국 보기
library-welcome = 내 기보가 이곳에 모입니다
library-import-collection = 기보 모음 가져오기…
library-select = 이 대국 선택
library-select-all = 조건에 맞는 대국 모두 선택
library-select-none = 선택 해제
library-selected = { $total }국 중 { $count }국 선택
library-export = 내보내기…
library-importing = 대국 추가 중…
library-exporting = 내보내는 중…
library-deleting = 삭제 중…
library-busy = 기보함에서 다른 작업이 진행 중입니다. 끝날 때까지 기다리거나 중지하세요.
library-deleted = { $count }국을 삭제했습니다.
library-export-stopped = 내보내기를 중지했으며 파일은 저장하지 않았습니다.
ask-delete-games = { $count }국을 삭제할까요?
ask-delete-games-explained = 되돌릴 수 없습니다. 사본을 남기려면 먼저 내보내세요.
library-add-all = 모두 추가
library-add-all-games = 모든 대국을 기보함에 추가
game-previous = 이전 대국
game-next = 다음 대국

## into: library.ftl
library-exported = { $count }국을 내보냈습니다.
library-export-damaged = 손상된 { $count }국은 제외했습니다. 원본 파일이 있으면 삭제한 뒤 다시 가져오세요.
library-not-sgf = { $path }: 대국은 SGF로 내보내므로 이름이 .sgf로 끝나야 합니다.
library-nothing-to-export = 기보함에 조건에 맞는 대국이 없어 파일을 저장하지 않았습니다. 조건을 넓히거나 먼저 대국을 가져오세요.
library-missing = { $path }에 기보함이 없습니다. 먼저 대국을 가져오거나 --data-dir로 다른 폴더를 지정하세요.
