## into: coach.ftl

only-fouls-left = 黒は禁手しか残っていないため、パスするしかありません。
only-fouls-left-loses = 黒は禁手しか残っていないため、パスするしかありません。その後、白が{ $means }勝ちます。
proof-forces-pass = { $summary }手順は、黒に禁手しか残らずパスするところまでです。
review-hopeless = { $played }でも形勢は変わりません。負けを免れる手は見つかりませんでした。
advice-block-other-side = { $pattern }は反対側の{ $point }から止めるべきでした
advice-block-instead = { $pattern }は{ $point }のほうで止めるべきでした
advice-pass = パスするべきでした
stake-open = ヒントや待ったを使わなければ、対AIのレートに反映されます。
stake-open-coached = ヒントや待ったを使わず、警告も受けなければ、対AIのレートに反映されます。
stake-aided = ヒント、待った、警告のいずれかがあったため、レートに反映されません。
ask-aid-hint = ヒントを見ますか？
ask-aid-undo = 待ったをしますか？
ask-aid-explained = この対局は、対AIのレートにも戦績にも反映されなくなります。
aid-play-unrated = レートなしで続行

## into: commands.ftl

cli-delays = 先延ばしにすぎない四ノビ：{ $points }。
