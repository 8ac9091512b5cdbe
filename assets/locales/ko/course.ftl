### The lessons. Their positions are in course.json.

course-five = 오목
course-five-summary = 이기는 방법
course-five-1 = 흑과 백이 번갈아 선의 교차점에 돌을 놓습니다. 다섯 개를 한 줄로 이으면 이깁니다. 흑을 잡고 오목을 만들어 보세요.
course-five-1-done = 이것이 이 게임의 목표입니다. 가로, 세로, 대각선 어느 쪽이든 됩니다.
course-five-2 = 다섯 번째 돌을 꼭 끝에 놓을 필요는 없습니다. 빈틈을 찾아보세요.
course-five-2-done = 하나만 더 놓으면 오목이 되는 모양을 ‘4’라고 합니다. 대각선의 4가 가장 놓치기 쉽습니다.
course-five-3 = 백에게 4가 있어 다음 수에 백이 이깁니다. 막으세요.
course-five-3-done = 4는 바로 막아야 하므로 상대의 응수를 강제합니다.
course-five-4 = 양쪽 모두 4가 있고 내 차례입니다. 어디가 최선일까요?
course-five-4-done = 먼저 오목을 만드는 쪽이 이깁니다. 막기 전에 내가 이기는 수부터 찾아보세요.

course-threes = 열린 3
course-threes-summary = 반드시 받아야 하는 공격
course-threes-1 = 양 끝이 트인 나란한 돌 세 개를 ‘열린 3’이라고 합니다. 백이 내 열린 3을 막지 않았습니다. 늘려서 이기세요.
course-threes-1-done = 양 끝이 열린 4는 막을 수 없습니다. 백이 한쪽을 막으면 다른 쪽에 두면 됩니다.
course-threes-2 = 주변에 여유가 있는 두 개의 돌을 ‘열린 2’라고 합니다. 이것을 열린 3으로 만드세요.
course-threes-2-done = 이제 열린 4를 노리고 있으므로 백은 막아야 합니다.
course-threes-3 = 3은 사이가 한 칸 비어 있어도 됩니다. 이런 ‘띈 3’을 만들어 보세요.
course-threes-3-done = 빈칸을 채우면 열린 4가 되므로 열린 3만큼 급하고, 눈에는 덜 띕니다.
course-threes-4 = 이번에는 백에게 열린 3이 있습니다. 막으세요.
course-threes-4-done = 한쪽이 막힌 3은 ‘닫힌 3’입니다. 4는 될 수 있지만 열린 4는 될 수 없습니다.

course-side = 막는 방향
course-side-summary = 3을 어디서 막을까
course-side-1 = 띈 3은 양 끝이나 가운데 빈칸에서 막을 수 있습니다. 백이 이 가로줄에서 4를 만들 수 없게 막아 보세요.
course-side-1-done = 가운데를 막으면 줄이 둘로 끊어집니다. 끝을 막으면 닫힌 3이 남습니다.
course-side-2 = 백의 열린 3은 양쪽에서 막을 수 있지만, 버틸 수 있는 곳은 한쪽뿐입니다. 다른 백돌을 살펴보세요.
course-side-2-done = 백이 j8에 두었다면 4가 한꺼번에 두 개 생겼을 것입니다. 상대의 돌이 많은 쪽을 막으세요.
course-side-3 = 이번에도 한쪽이 더 중요합니다. 백이 양 끝에 두면 각각 무엇이 되는지 따져 보세요.
course-side-3-done = 백이 i10에 두었다면 4와 열린 3이 함께 생겼을 것입니다. 막을 때는 반대쪽에 무엇이 남는지 꼭 확인하세요.

course-counter = 반격
course-counter-summary = 반격 3과 반격 4
course-counter-1 = 백의 3을 막으면서 내 3을 만들어 보세요.
course-counter-1-done = 이것이 ‘반격 3’입니다. 방어도 했고, 이제는 백이 막아야 합니다.
course-counter-2 = 백이 어디가 막힐지 보지 않고 4를 두었습니다. 막으세요.
course-counter-2-done = ‘반격 4’입니다. 백은 막아야 하므로 공격이 끊깁니다. 응수를 강제하기 전에 그 응수가 무엇을 만드는지 확인하세요.
course-counter-3 = 백에게 열린 3이 있습니다. 하지만 4가 3보다 빠르므로 막지 않아도 됩니다. 이기세요.
course-counter-3-done = 4를 계속 두는 동안 상대는 3을 쓸 틈이 없습니다.

course-double = 양수겸장
course-double-summary = 한 수로 두 곳을 공격
course-double-1 = 공격이 하나뿐이면 막히고 맙니다. 열린 3이 한꺼번에 두 개 생기는 자리를 찾으세요.
course-double-1-done = 이것이 ‘삼삼’입니다. 백은 하나만 막을 수 있고, 다른 하나는 열린 4가 됩니다. 내 줄이 교차하는 자리를 찾아보세요.
course-double-2 = 내 3은 둘 다 닫혀 있어 하나만으로는 위력이 없습니다. 한 수로 4를 두 개 만드세요.
course-double-2-done = ‘사사’를 만들면 백이 어디를 막든 다음 수에 이깁니다.
course-double-3 = 대각선에서 양수겸장을 찾아 오목까지 두세요.
course-double-3-done = 열린 2 두 개가 빈자리에서 교차하면 승리가 눈앞입니다.
course-double-4 = 백은 아직 3이 없지만 곧 삼삼을 만들려고 합니다. 미리 막으세요.
course-double-4-done = 양수겸장은 한 수 앞서 막아야 합니다. 보통은 교차하는 자리가 급소입니다.

course-four-three = 사삼
course-four-three-summary = 승리의 기본형
course-four-three-1 = 한 수로 4와 열린 3을 함께 만드세요.
course-four-three-1-done = 백은 4를 막아야 하므로 3을 막을 틈이 없습니다. 삼삼과 달리 반격할 기회도 주지 않습니다.
course-four-three-2 = 여기서는 사삼이 빈틈에 숨어 있습니다. 찾아서 오목까지 두세요.
course-four-three-2-done = 띈 4와 띈 3도 이어진 4나 3과 똑같은 위력이 있습니다.
course-four-three-3 = 백에게 닫힌 3과 열린 2가 있습니다. 사삼을 막으세요.
course-four-three-3-done = 닫힌 3은 그 줄에 열린 2가 교차할 때 위험합니다.

course-forced = 필승 수순
course-forced-summary = 쉬지 않고 몰아서 이기기
course-forced-1 = 백에게 열린 3이 있고, 내게는 아직 사삼이 없습니다. 4를 두어 사삼을 준비하고 오목까지 두세요.
course-forced-1-done = 모든 응수가 외길이어서 끝까지 미리 읽을 수 있습니다. 이것이 연속 4 승리, 곧 VCF입니다.
course-forced-2 = 여기서는 4만으로는 안 됩니다. 3도 응수를 강제합니다. 둘을 섞어서 오목까지 두세요.
course-forced-2-done = 연속 공격 승리, 곧 VCT입니다. 3은 막는 방법이 여러 가지이므로 하나하나 모두 읽어야 합니다.
course-forced-3 = 실전에서 나온 국면이며, 내가 백입니다. 닫힌 3을 찾아 4를 두면 어디로 이어지는지 읽어 보세요.
course-forced-3-done = 어떤 국면에서든 4부터 읽으세요. 내 4를 먼저, 그다음에 상대의 4를 읽습니다.

course-fouls = 렌주의 금수
course-fouls-summary = 흑이 둘 수 없는 수
course-fouls-1 = 먼저 두는 쪽이 크게 유리하므로 렌주에서는 흑에게 세 가지를 금지합니다. 첫째는 삼삼입니다. 금수 자리를 클릭하세요.
course-fouls-1-done = 흑은 한 수로 열린 3이나 띈 3을 두 개 만들 수 없습니다. 백은 괜찮습니다.
course-fouls-2 = 둘째는 사사입니다. 금수 자리를 클릭하세요.
course-fouls-2-done = 4를 한꺼번에 두 개 만들면, 둘 다 한쪽이 막혀 있어도 금수입니다.
course-fouls-3 = 셋째는 여섯 개 이상을 잇는 ‘장목’입니다. 금수 자리를 클릭하세요.
course-fouls-3-done = 흑은 정확히 다섯 개여야 합니다. 백은 장목으로도 이깁니다.
course-fouls-4 = 그럼 흑은 어떻게 이길까요? 4 하나와 3 하나는 함께 만들어도 됩니다. 이기세요.
course-fouls-4-done = 렌주에서 흑에게 허용된 양수겸장은 사삼뿐입니다. 오목이 되는 수는 절대 금수가 아닙니다.

course-trap = 금수 유도
course-trap-summary = 백의 고유한 승리법
course-trap-1 = 내가 백입니다. 먼저 흑의 금수 자리를 찾아 클릭하세요.
course-trap-1-done = 흑은 4를 막기 위해서라도 그 자리에 둘 수 없습니다.
course-trap-2 = 이제 그 자리로만 막을 수 있는 4를 만들고 오목까지 두세요.
course-trap-2-done = 평범한 4 하나로 이겼습니다. 백을 잡았을 때는 금수 자리를 지나는 줄을 찾아보세요.
course-trap-3 = 아직 금수 자리가 없습니다. 금수 자리가 생기도록 흑의 응수를 강제한 다음, 그 자리를 노리세요.
course-trap-3-done = 어쩔 수 없이 둔 흑돌도 다른 돌과 똑같이 칩니다. 금수는 대부분 이렇게 유도합니다.

course-openings = 오프닝 규칙
course-openings-summary = 공평하게 시작하기
course-openings-1 = 자유롭게 두면 흑이 필승이므로 대회에서는 초반에 제한을 둡니다. 프로 규칙에서 흑은 천원에서 시작하고, 두 번째 흑돌은 세 줄 이상 떨어뜨려야 합니다. 그 수를 두어 보세요.
course-openings-1-done = 흑돌끼리 멀어져서 당장은 서로 돕지 못합니다. 롱 프로에서는 네 줄 이상 떨어뜨립니다.
course-openings-2 = 스왑에서는 한 사람이 돌 세 개를 놓고, 다른 사람이 흑백을 고릅니다. 상대가 이렇게 놓았습니다. 잡고 싶은 색의 돌을 클릭하세요.
course-openings-2-done = 흑은 중앙에 열린 2가 있고, 백돌은 동떨어져 있습니다. 한쪽으로 기운 모양을 놓으면 불리한 쪽을 잡게 되므로, 대등하게 놓는 것이 이득입니다.
course-openings-3 = 스왑2에서는 돌 두 개를 더 놓고 선택권을 넘길 수도 있습니다. 여기서는 그럴 필요가 없습니다. 다음은 백 차례입니다. 유리한 색의 돌을 클릭하세요.
course-openings-3-done = 흑돌이 귀에 흩어져 있어 사실상 백이 먼저 두는 셈입니다. 렌주의 오프닝에는 한 단계가 더 있습니다. 흑이 5수 후보를 여러 개 제시하면 백이 가장 약한 것을 고릅니다.
