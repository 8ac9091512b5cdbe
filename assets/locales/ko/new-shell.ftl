font-not-fetched = { $language } 글꼴을 내려받지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.
