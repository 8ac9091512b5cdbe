## into: problems.ftl
join-local-only = 이 호스트에는 같은 네트워크에서만 참가할 수 있습니다. ‘호스트’ 탭에서 ‘인터넷에 공개’를 선택해 달라고 요청하세요.

## into: network.ftl
reach-local = 같은 네트워크에서만 쓸 수 있습니다. 인터넷에서 참가하게 하려면 ‘호스트’ 탭을 확인하세요.
reach-public = 방화벽이 TCP와 UDP { $port }번 포트를 허용하면 첫 번째 초대 코드는 인터넷에서 쓸 수 있습니다.
reach-unforwarded = 인터넷에서의 참가는 허용되지만 이 초대 코드는 같은 네트워크용입니다. 공유기에서 TCP와 UDP { $port }번 포트를 포워딩하고 ‘호스트’ 탭에 공개 주소를 입력하세요.
router-explained = 호스팅하는 동안 인터넷에서의 참가를 허용하고, 포트를 포워딩하도록 공유기에 요청합니다(UPnP).
router-retrying = 연결만 닿으면 인터넷에서도 참가할 수 있습니다. 공유기에는 계속 요청합니다.
public-name-explained = 여기에 공개 주소가 있는 동안에는 대국이 인터넷에 공개됩니다.
