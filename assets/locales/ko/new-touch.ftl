show-whole-board = 오목판 전체 보기
spoken-stone = { $point }, { $color }
copy-by-hand = 이 브라우저에서는 복사하지 못했습니다. 아래 텍스트를 선택해 복사하세요.
paste-by-hand = 여기에 텍스트를 붙여넣으세요. Ctrl+V를 누르거나 입력란을 길게 누르면 됩니다.
