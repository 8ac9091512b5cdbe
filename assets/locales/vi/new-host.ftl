## into: network.ftl

abort = Hủy ván
abort-countdown = Ván cờ sẽ bị hủy sau { $time } nếu { $name } không đi.
abort-countdown-yours = Hãy đi trong { $time }, nếu không ván cờ sẽ bị hủy.
away-before-start = { $name } bị mất kết nối. Khi còn một người chưa đi, có thể hủy ván mà không tính kết quả.

## into: rules.ftl

result-aborted = Ván cờ đã bị hủy
reason-aborted = Ván cờ kết thúc trước khi cả hai người cùng đi. Ván này không có kết quả và không được lưu.

## into: problems.ftl

refusal-too-late-to-abort = Cả hai người đã đi nên không thể hủy ván.
