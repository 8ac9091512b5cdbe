## into: problems.ftl
join-local-only = This host lets in only its own network. Ask them to choose “Open to the internet” in the Host tab.

## into: network.ftl
reach-local = It works on your own network only. To let in players from the internet, see the Host tab.
reach-public = The first works from the internet, if your firewall lets in TCP and UDP port { $port }.
reach-unforwarded = Players from the internet are let in, but this invite is for your own network. Forward TCP and UDP port { $port } on your router, and type your public name in the Host tab.
router-explained = Lets in players from the internet for as long as you host, and asks your router (UPnP) to forward the ports.
router-retrying = Players from the internet are let in if they can reach you. Tengen keeps asking the router.
public-name-explained = While a public name is here, your games are open to the internet.
