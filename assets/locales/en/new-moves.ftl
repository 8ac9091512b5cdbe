## into: records.ftl

record-link-without-moves = This link holds no moves. Open it in a browser, and copy the moves or save the record.
record-several-games = This holds more than one game; give only one.
