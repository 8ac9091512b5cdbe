## into: problems.ftl

program-not-added = 엔진 목록에 { $name } 엔진이 없습니다. 추가한 뒤 다시 시도하세요.
program-not-found = { $path }에 프로그램이 없습니다. 엔진 파일의 경로를 입력하세요. 파일 이름은 보통 “pbrain-”로 시작합니다.
program-cannot-start = { $name } 엔진을 시작하지 못했습니다: { $cause }. 이 시스템용 프로그램인지, 실행 권한이 있는지 확인하세요.
program-exited = { $name } 엔진이 갑자기 종료되었습니다. 필요한 파일이 모두 엔진 폴더에 있는지 확인한 뒤 다시 시도하세요.
program-silent = { $name } 엔진이 { $seconds }초 동안 응답하지 않아 중지했습니다. 다시 시도하거나 Gomocup 프로토콜을 지원하는지 확인하세요.
program-flooded = { $name } 엔진의 출력이 끝나지 않아 중지했습니다. 디버그 출력을 끈 뒤 다시 시도하세요.
program-refuses-rules = { $name } 엔진은 이 규칙이나 판을 지원하지 않습니다: “{ $text }”. 다른 규칙, 판 크기 또는 엔진을 선택하세요.
program-unexpected = { $name } 엔진이 수 대신 다른 응답(“{ $text }”)을 보내 중지했습니다. 다시 시도하거나 다른 엔진을 사용하세요.
program-illegal = { $name } 엔진이 둘 수 없는 수를 두어 중지했습니다. { $why } 다시 시도하거나 다른 엔진을 사용하세요.

## into: window.ftl

engines-title = 다른 엔진
engines-manage = 엔진 추가 및 제거
engines-add-one = 엔진 추가
engines-explained = Rapfi처럼 이 컴퓨터에 있는 Gomocup 엔진과 대국하거나 분석을 맡길 수 있습니다.
engines-path = 엔진 프로그램
engines-path-hint = 경로를 입력하거나 붙여넣기
engines-browse = 찾아보기…
engines-add = 추가
engines-trust = 추가하면 프로그램이 실행되므로 믿을 수 있는 것만 추가하세요.
engines-trying = 엔진을 확인하는 중…
engines-added = 이제 { $name } 엔진으로 대국하고 분석할 수 있습니다.
engines-yours = 내 엔진
engines-remove = { $name } 제거
engines-ask-remove = { $name } 엔진을 제거할까요?
engines-ask-remove-explained = 엔진 파일과 이 엔진과 둔 대국은 그대로 남습니다.
engines-remove-confirm = 제거
engines-opening-is-ours = 오프닝 절차는 Tengen이 대신하고, 그 뒤부터 엔진이 둡니다.
engines-try-again = 다시 시도
engines-use-own-ai = Tengen으로 교체
engines-game-kept = 대국은 그대로 남아 있으며 잠시 멈춰 있습니다.
turn-engine = { $name } 생각 중…
