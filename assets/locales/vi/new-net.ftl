## into: problems.ftl
join-local-only = Phòng này chỉ nhận người chơi trong cùng mạng. Hãy nhờ chủ phòng chọn “Mở ra Internet” trong thẻ Phòng.

## into: network.ftl
reach-local = Chỉ dùng được trong mạng của bạn. Để nhận người chơi từ Internet, hãy xem thẻ Phòng.
reach-public = Lời mời đầu tiên dùng được từ Internet nếu tường lửa của bạn mở cổng TCP và UDP { $port }.
reach-unforwarded = Người chơi từ Internet được phép vào, nhưng lời mời này chỉ dành cho mạng của bạn. Hãy chuyển tiếp cổng TCP và UDP { $port } trên router, rồi nhập tên miền trong thẻ Phòng.
router-explained = Nhận người chơi từ Internet trong lúc bạn mở phòng, và yêu cầu router (UPnP) chuyển tiếp các cổng.
router-retrying = Người chơi từ Internet sẽ vào được nếu kết nối tới được máy bạn. Tengen vẫn tiếp tục hỏi router.
public-name-explained = Khi ở đây có tên miền, phòng của bạn được mở ra Internet.
