//! Discovery and UPnP. Both multicast, so each test runs itself again in a network of its own.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener, UdpSocket},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use tengen::{
    hosting::{Bind, HostConfig, RouterError},
    link::{Downstream, HostCommand, HostEvent, Link, Upstream},
    net::{self, ConnectParams, Destination, LanBrowser},
    protocol::*,
    runtime::Waker,
};

use crate::{test_host::start_window_host, until};

const HERE: Ipv4Addr = Ipv4Addr::new(10, 9, 0, 1);
const WITH_A_LAN: &str = "ip link add v0 type veth peer name v1 && ip addr add 10.9.0.1/24 dev v0 \
    && ip link set v0 up && ip link set v1 up && ip route add default dev v0 && sleep 1";

pub fn in_own_network(test: impl FnOnce()) {
    cut_off(WITH_A_LAN, test);
}

/// With loopback and whatever `set_up` adds, and no way to the user's desktop or home folder.
pub fn cut_off(set_up: &str, test: impl FnOnce()) {
    if std::env::var_os("TENGEN_NAMESPACE").is_some() {
        return test();
    }
    let home = tempfile::tempdir().unwrap();
    let mut again = Command::new("unshare");
    again
        .args(["-rn", "sh", "-c", &format!("ip link set lo up && {set_up} && exec \"$@\""), "sh"])
        .arg(std::env::current_exe().unwrap())
        .env("TENGEN_NAMESPACE", "1")
        .env("HOME", home.path())
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("XDG_RUNTIME_DIR");
    let output = again
        .args(["--ignored", "--show-output", "--exact", thread::current().name().unwrap()])
        .output()
        .unwrap();
    let [told, errors] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    println!("{told}");
    assert!(
        told.contains("ok. 1 passed") && !told.contains("panicked") && !errors.contains("panicked"),
        "{errors}"
    );
}

pub fn shell(line: &str) {
    assert!(Command::new("sh").args(["-c", line]).status().unwrap().success(), "{line}");
}

pub fn next_event(link: &Link) -> HostEvent {
    until("the host sends an event", || match link.receive() {
        Ok(Downstream::Event(event)) => Some(event),
        _ => None,
    })
}

pub fn start_host(is_announced: bool) -> Link {
    let link = start_window_host();
    let plain = HostConfig::at(Bind { ip: None, port: 4000 }, "棋 club");
    link.send(Upstream::Command(HostCommand::Listen(HostConfig {
        is_announced,
        password: "pw".into(),
        ..plain
    })));
    assert!(matches!(next_event(&link), HostEvent::Listening(Ok(_))));
    link
}

#[test]
#[ignore = "needs a network namespace"]
fn a_host_is_found_with_no_address_typed_and_goes_from_the_list_when_it_closes() {
    in_own_network(|| {
        let browser = LanBrowser::start(Waker::new(|| ())).unwrap();
        let mut host = start_host(true);
        let found = until("the host is found", || browser.found().pop());
        assert!(found.title == "棋 club" && found.is_locked && found.invite.fingerprint.is_some());
        let params = ConnectParams {
            destination: Destination::Address(found.invite),
            name: "Ann".into(),
            password: "pw".into(),
            identity: Secret::generate(),
        };
        assert!(net::handshake(&params).is_ok());
        host.close(Duration::from_secs(60));
        until("the host is gone", || browser.found().is_empty().then_some(()));
    });
}

/// Answers as a router whose own address is `outside`, and passes on each request that changes it.
fn mock_router(outsides: &'static [&'static str]) -> Receiver<String> {
    let search = UdpSocket::bind("0.0.0.0:1900").unwrap();
    let web = TcpListener::bind((HERE, 5000)).unwrap();
    search.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &HERE).unwrap();
    thread::spawn(move || {
        while let Ok((_, from)) = search.recv_from(&mut [0; 1500]) {
            search
                .send_to(b"HTTP/1.1 200 OK\r\nLOCATION: http://10.9.0.1:5000/root\r\n\r\n", from)
                .unwrap();
        }
    });
    let (changes, heard) = mpsc::channel();
    thread::spawn(move || {
        let mut outsides = outsides.iter();
        for mut stream in web.incoming().map(Result::unwrap) {
            let mut reader = BufReader::new(&stream);
            let head: Vec<String> = (&mut reader)
                .lines()
                .map(Result::unwrap)
                .take_while(|line| !line.is_empty())
                .collect();
            let length = head.iter().find_map(|line| {
                line.to_lowercase().strip_prefix("content-length: ")?.parse().ok()
            });
            let request = std::io::read_to_string(reader.take(length.unwrap_or(0))).unwrap();
            let answer = |name: &str, inside: &str| {
                format!(
                    "<Envelope><Body><{name}Response>{inside}</{name}Response></Body></Envelope>"
                )
            };
            let body = match ["AddPortMapping", "DeletePortMapping"]
                .into_iter()
                .find(|name| request.contains(name))
            {
                Some(name) => {
                    changes.send(request).unwrap();
                    answer(name, "")
                }
                None if head[0].contains("/root") => DESCRIPTION.to_owned(),
                None if head[0].contains("/schema") => schema(),
                None => answer(
                    "GetExternalIPAddress",
                    &format!(
                        "<NewExternalIPAddress>{}</NewExternalIPAddress>",
                        outsides.next().unwrap()
                    ),
                ),
            };
            write!(
                stream,
                "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
                body.len()
            )
            .unwrap();
        }
    });
    heard
}

const DESCRIPTION: &str = "<root><device><serviceList><service>\
    <serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>\
    <SCPDURL>/schema</SCPDURL><controlURL>/control</controlURL></service></serviceList></device></root>";

fn schema() -> String {
    let action = |name: &str, arguments: &[&str]| {
        let list = arguments
            .iter()
            .map(|it| format!("<argument><name>{it}</name><direction>in</direction></argument>"));
        format!(
            "<action><name>{name}</name><argumentList>{}</argumentList></action>",
            list.collect::<String>()
        )
    };
    let add = action("AddPortMapping", &["NewExternalPort", "NewProtocol", "NewInternalClient"]);
    format!(
        "<scpd><actionList>{add}{}</actionList></scpd>",
        action("DeletePortMapping", &["NewExternalPort", "NewProtocol"])
    )
}

#[test]
#[ignore = "needs a network namespace"]
fn a_router_is_asked_until_it_helps_says_why_it_cannot_and_gets_its_ports_back() {
    in_own_network(|| {
        let mut host = start_host(false);
        host.send(Upstream::Command(HostCommand::OpenRouter));
        assert_eq!(next_event(&host), HostEvent::Router(Err(RouterError::NotFound)));
        let changes = mock_router(&["100.64.1.1", "203.0.113.7"]);
        let behind_another = RouterError::NotPublic([100, 64, 1, 1].into());
        assert_eq!(next_event(&host), HostEvent::Router(Err(behind_another)));
        assert_eq!(next_event(&host), HostEvent::Router(Ok([203, 0, 113, 7].into())));
        host.close(Duration::from_secs(60));
        let expected = [
            ["Add", "TCP", "10.9.0.1"],
            ["Add", "UDP", "10.9.0.1"],
            ["Delete", "TCP", "4000"],
            ["Delete", "UDP", "4000"],
        ];
        for words in expected {
            let request = changes.recv_timeout(Duration::from_secs(60)).unwrap();
            assert!(words.iter().all(|word| request.contains(word)), "{request}");
        }
    });
}
