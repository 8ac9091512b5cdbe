## into: records.ftl

record-link-without-moves = 이 링크에는 수순이 들어 있지 않습니다. 브라우저에서 열어 수순을 복사하거나 기보를 저장하세요.
record-several-games = 대국이 둘 이상 들어 있습니다. 하나만 입력하세요.
