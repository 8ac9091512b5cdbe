## into: network.ftl

abort = 対局を取り消す
abort-countdown = { $name }が着手しなければ、あと{ $time }で対局は取り消されます。
abort-countdown-yours = あと{ $time }以内に着手しないと、対局は取り消されます。
away-before-start = { $name }の接続が切れました。両対局者が着手するまでは、勝敗なしで対局を取り消せます。

## into: rules.ftl

result-aborted = 対局取り消し
reason-aborted = 両対局者が着手する前に終了しました。勝敗はつかず、記録も残りません。

## into: problems.ftl

refusal-too-late-to-abort = 両対局者が着手したため、対局は取り消せません。
