## into: window.ftl
ask-guests-leave = 로비에 손님이 { $count }명 있습니다. 연결이 끊어집니다.

## into: network.ftl
password-for = { $address }의 비밀번호
name-wanted = { $address }에서 쓸 이름을 정하세요. 이름은 저장되며 설정에서 바꿀 수 있습니다.

## into: problems.ftl
handover-online = Tengen이 다시 실행되었지만 호스트에 접속해 있습니다. 먼저 로비에서 나가세요. 초대 코드는 참가 화면에 입력되어 있습니다.
handover-unanswered = 다른 Tengen이 { $path } 데이터 폴더를 사용 중이며 응답하지 않습니다. 그 프로그램을 닫거나 --data-dir로 다른 폴더를 지정하세요.
listen-damaged-key = { $path }에 있는 호스트의 개인 키가 손상되었습니다. 이 파일을 백업에서 복원하세요.
storage-with-cause = { $what } 원인: { $cause }

## into: commands.ftl
option-bad = { $option }: { $why }
file-not-utf8 = { $path } 파일은 UTF-8 텍스트가 아닙니다. UTF-8로 다시 저장하세요.
value-not-utf8 = UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 다시 저장하세요.
stdout-failed = 표준 출력에 쓸 수 없습니다: { $cause }
