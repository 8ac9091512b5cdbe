## into: library.ftl

library-lone-log = { $path } 파일이 손상되었습니다. 파일은 비어 있거나 없는데 로그 { $log } 파일이 남아 있습니다. 둘 다 그대로 두었습니다. 백업에서 파일을 복원하거나, 로그를 다른 곳으로 옮겨 새 기보함을 시작하세요.

## into: study.ftl

ask-save = { $name }의 편집 내용을 저장할까요?
ask-save-explained = 버리면 되돌릴 수 없습니다.
ask-losses = 다음 문제가 있어도 { $name } 파일을 저장할까요?
ask-library-losses = 다음 문제가 있어도 기보함에 추가할까요?
ask-import = { $name } 파일을 가져올까요?
import-start = 가져오기
import-sample = 텍스트 예: { $text }
import-mended = 가정했던 규칙을 바로잡은 대국은 { $count }국입니다.
encoding = 텍스트 인코딩
encoding-explained = 이름이나 주석이 깨져 보이면 다른 인코딩을 골라 파일을 다시 읽으세요.
encoding-where = 인코딩은 ‘파일’에서 고를 수 있습니다.
explorer-row = { $name }. 흑 승 { $black }, 무승부 { $draws }, 백 승 { $white }, 결과 모름 { $unknown }
explorer-unknown = 오른쪽의 파란색은 결과를 모르는 비율입니다.
text-parts = 전체 { $count }쪽
files-title = 파일 선택
files-open = 열기
files-name = 파일 이름:
files-replace = 바꾸기
files-ask-replace = 이 파일은 이미 있습니다. 바꿀까요?
files-reload = 새로 고침
files-show-hidden = 숨김 파일 표시
files-places = 위치
files-devices = 드라이브
files-removable = 이동식 드라이브
files-home = 홈
files-desktop = 바탕 화면
files-documents = 문서
files-downloads = 다운로드
files-music = 음악
files-pictures = 사진
files-videos = 동영상
files-no-name = 이름을 입력하세요.
files-name-taken = 이 이름은 여기서 이미 쓰이고 있습니다.
