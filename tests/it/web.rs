//! Serving the browser game: a made-up bundle, and plain sockets on loopback.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    path::Path,
    process::Stdio,
    thread,
};

use tempfile::TempDir;
use tengen::{
    hosting::{Bind, HostConfig, ListenError, Opened, WebConfig, WebError},
    link::{Downstream, HostCommand, HostEvent, Link, Upstream},
    protocol::{Rejection, VERSIONS},
};

use crate::{
    programs::{Running, assert_fails_with, count, server},
    test_host::start_window_host,
    until,
    web_client::{Guest, Reply, WebSocket, ask, connect},
};

const TITLE: &str = "Go Club";
const HOST: &str = "Host: 127.0.0.1";
const ORIGIN: &str = "Origin: http://127.0.0.1";
const PAGE: &str = "<p>The page";
const PACKED_BYTES: usize = 500_000;

/// A data folder with a bundle in `web`, and a file beside the bundle's that is not one of them.
fn folder_with_bundle(protocol: u16) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    fs::create_dir_all(web.join("fonts")).unwrap();
    let manifest = serde_json::json!({
        "protocol": protocol,
        "files": {"index.html": 1, "main.js": 1, "game.wasm": 1, "host.json": 1, "fonts/a.ttf": 1},
    });
    for (name, content) in [
        ("bundle.json", manifest.to_string()),
        ("index.html", PAGE.to_owned()),
        ("main.js", "plain".to_owned()),
        ("main.js.gz", "packed".to_owned()),
        ("game.wasm.gz", "z".repeat(PACKED_BYTES)),
        ("host.json", "null".to_owned()),
        ("fonts/a.ttf", "a font".to_owned()),
        ("notes.txt", "private".to_owned()),
    ] {
        fs::write(web.join(name), content).unwrap();
    }
    folder
}

/// The real server, with `--web`.
struct Served {
    _server: Running,
    folder: TempDir,
    url: String,
}

impl Served {
    fn start(flags: &[&str]) -> Served {
        Served::with_config("web = true\nweb_dir = 'web'", flags)
    }

    fn with_config(config: &str, flags: &[&str]) -> Served {
        let folder = folder_with_bundle(VERSIONS.newest);
        let config_file = folder.path().join("club.toml");
        fs::write(&config_file, config).unwrap();
        let mut command = server(folder.path(), "0");
        command.args(["--title", TITLE, "--config"]).arg(config_file).args(flags);
        let mut running =
            Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let line = BufReader::new(running.0.stdout.take().unwrap()).lines().nth(1);
        let url = line.unwrap().unwrap().strip_prefix("web: ").unwrap().to_owned();
        Served { _server: running, folder, url }
    }

    fn address(&self) -> SocketAddr {
        self.url.strip_prefix("http://").unwrap().trim_end_matches('/').parse().unwrap()
    }

    fn get(&self, path: &str, headers: &[&str]) -> Reply {
        ask(&mut connect(self.address()), &format!("GET {path}"), &[&[HOST][..], headers].concat())
    }

    /// Returns once the server has obeyed.
    fn ban(&self, target: &str) {
        let output = server(self.folder.path(), "0").args(["ban", target]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        until("the ban is stored", || {
            (count(self.folder.path(), "SELECT count(*) FROM bans") == 1).then_some(())
        });
    }
}

fn join(address: SocketAddr, name: &str, headers: &[&str]) -> Result<Guest<TcpStream>, Rejection> {
    let socket = WebSocket::open(connect(address), &[&[HOST, ORIGIN][..], headers].concat());
    socket.unwrap().join(name, TITLE)
}

#[test]
fn the_bundle_is_served_with_its_types_packed_and_guarded() {
    let served = Served::start(&[]);
    let page = served.get("/?from=qr", &[]);
    assert_eq!((page.status, page.body.as_str()), (200, PAGE));
    assert_eq!(page.headers["content-type"], "text/html");
    assert_eq!(page.headers["x-content-type-options"], "nosniff");
    assert!(page.headers["content-security-policy"].contains("frame-ancestors 'none'"));
    let unchanged = format!("If-None-Match: {}", page.headers["etag"]);
    assert_eq!(served.get("/", &[&unchanged]).status, 304);

    assert_eq!(served.get("/main.js", &[]).body, "plain");
    for (path, kind) in [("/main.js", "text/javascript"), ("/game.wasm", "application/wasm")] {
        let packed = served.get(path, &["Accept-Encoding: gzip, deflate"]);
        assert_eq!(packed.headers["content-type"], kind);
        assert_eq!(packed.headers["content-encoding"], "gzip");
    }
    assert_eq!(served.get("/game.wasm", &[]).status, 406);
    assert_eq!(served.get("/fonts/a.ttf", &[]).body, "a font");
}

#[test]
fn nothing_but_the_bundle_is_served() {
    let served = Served::start(&[]);
    for path in [
        "/notes.txt",
        "/main.js.gz",
        "/fonts/",
        "/../server.sqlite",
        "/%2e%2e/club.toml",
        "/fonts/../notes.txt",
        "/fonts/..%2f..%2fclub.toml",
        "//index.html",
    ] {
        assert_eq!(served.get(path, &[]).status, 404, "{path}");
    }
    assert_eq!(ask(&mut connect(served.address()), "DELETE /main.js", &[HOST]).status, 405);
    assert_eq!(served.get("/play", &[ORIGIN]).status, 400);
}

#[test]
fn another_sites_page_is_refused_even_if_its_name_leads_here() {
    let served = Served::start(&[]);
    let refusal = |headers: &[&str]| WebSocket::open(connect(served.address()), headers).err();
    assert_eq!(refusal(&[HOST, ORIGIN]), None);
    assert_eq!(refusal(&[HOST]), Some(403));
    assert_eq!(refusal(&[HOST, "Origin: http://other.example"]), Some(403));
    assert_eq!(refusal(&["Host: other.example", "Origin: http://other.example"]), Some(403));
    let rebound = ask(&mut connect(served.address()), "GET /host.json", &["Host: other.example"]);
    assert!(rebound.status == 403 && rebound.body.contains("--web-url"));
}

#[test]
fn forty_browsers_load_the_game_at_once_and_join_the_host_that_it_names() {
    // macOS allows a process only 256 open files at first.
    tengen::runtime::allow_many_sockets();
    let served = Served::start(&[]);
    let host: serde_json::Value =
        serde_json::from_str(&served.get("/host.json", &[]).body).unwrap();
    assert_eq!(host["title"], TITLE);
    assert_eq!(host["needs_password"], false);
    let address = served.address();
    let mut pupils = Vec::new();
    for number in 0..40 {
        pupils.push(thread::spawn(move || {
            let mut connections: Vec<TcpStream> = (0..6).map(|_| connect(address)).collect();
            for stream in &mut connections {
                let game = ask(stream, "GET /game.wasm", &[HOST, "Accept-Encoding: gzip"]);
                assert_eq!(game.body.len(), PACKED_BYTES);
            }
            (join(address, &format!("Pupil {number}"), &[]).unwrap(), connections)
        }));
    }
    for pupil in pupils {
        let (guest, _connections) = pupil.join().unwrap();
        assert_eq!(host["fingerprint"], guest.host.to_string());
    }
}

#[test]
fn a_message_that_is_too_long_ends_the_websocket_before_it_has_come() {
    let served = Served::start(&[]);
    let mut socket = WebSocket::open(connect(served.address()), &[HOST, ORIGIN]).unwrap();
    let head = [&[0x82_u8, 0xFF][..], &1_000_000_u64.to_be_bytes()[..], &[0; 4][..]].concat();
    socket.stream.write_all(&head).unwrap();
    let mut close = [0_u8; 4];
    socket.stream.read_exact(&mut close).unwrap();
    assert_eq!((close[0], u16::from_be_bytes([close[2], close[3]])), (0x88, 1009));
}

#[test]
fn limits_and_bans_hold_on_loopback_whatever_address_a_guest_claims() {
    let config = "web = true\nweb_dir = 'web'\n[limits]\nclients_per_address = 1";
    let served = Served::with_config(config, &[]);
    let elsewhere = ["X-Forwarded-For: 203.0.113.7"];
    let _ann = join(served.address(), "Ann", &[]).unwrap();
    assert_eq!(join(served.address(), "Bo", &elsewhere).err(), Some(Rejection::TooManyFromAddress));
    served.ban("127.0.0.1");
    assert_eq!(join(served.address(), "Ann", &elsewhere).err(), Some(Rejection::Banned));
}

#[test]
fn a_trusted_proxy_is_believed_about_the_address_that_it_saw() {
    let served = Served::start(&["--trusted-proxy", "127.0.0.1"]);
    served.ban("203.0.113.7");
    let refusal = |header: &str| join(served.address(), "Ann", &[header]).err();
    assert_eq!(refusal("X-Forwarded-For: 192.0.2.1, 203.0.113.7"), Some(Rejection::Banned));
    assert_eq!(refusal("X-Forwarded-For: 203.0.113.7, 192.0.2.1"), None);
}

#[test]
fn a_server_with_no_usable_bundle_says_how_to_get_one() {
    let folder = folder_with_bundle(VERSIONS.newest + 1);
    let run = |bundle: &str| {
        let mut command = server(folder.path(), "0");
        command.arg("--web").env("TENGEN_WEB", folder.path().join(bundle)).output().unwrap()
    };
    assert_fails_with(&run("nowhere"), "scripts/web --build");
    assert_fails_with(&run("web"), "another version");
    let manifest = serde_json::json!({
        "protocol": VERSIONS.newest,
        "files": {"index.html": 1, "../server.sqlite": 1},
    });
    fs::write(folder.path().join("web/bundle.json"), manifest.to_string()).unwrap();
    assert_fails_with(&run("web"), "damaged");
}

fn listen(owner: &Link, folder: &Path, web_port: u16, is_public: bool) -> Opened {
    let web = WebConfig {
        port: Some(web_port),
        folder: Some(folder.join("web")),
        ..WebConfig::default()
    };
    let plain = HostConfig::at(Bind { ip: Some(Ipv4Addr::LOCALHOST.into()), port: 0 }, TITLE);
    let config = HostConfig { web: Some(Box::new(web)), is_public, ..plain };
    owner.send(Upstream::Command(HostCommand::Listen(config)));
    until("the host listens", || match owner.receive() {
        Ok(Downstream::Event(HostEvent::Listening(opened))) => Some(opened.unwrap()),
        _ => None,
    })
}

#[test]
fn a_windows_host_outlives_a_taken_web_port_and_takes_no_websocket_on_loopback_for_its_own() {
    let folder = folder_with_bundle(VERSIONS.newest);
    let owner = start_window_host();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let opened = listen(&owner, folder.path(), port, false);
    assert_eq!(opened.web, Some(Err(WebError::Listen(ListenError::PortInUse(port)))));

    let address = listen(&owner, folder.path(), 0, false).web.unwrap().unwrap();
    assert_eq!(join(address, "Ann", &[]).err(), Some(Rejection::LocalOnly));
    assert_eq!(listen(&owner, folder.path(), address.port(), true).web, Some(Ok(address)));
    assert_eq!(join(address, "Ann", &[]).err(), None);
}

#[cfg(target_os = "linux")]
mod behind_nginx {
    use std::process::Command;

    use data_encoding::BASE64_MIME;
    use socket2::{Domain, Socket, Type};
    use tengen::hosting::HostKey;

    use super::*;
    use crate::web_client::{PATIENCE, Tls, tls};

    const MANUAL: &str = include_str!("../../docs/server/web.md");
    const PUBLIC_HOST: &str = "Host: club.example";
    const PUBLIC_ORIGIN: &str = "Origin: https://club.example";

    fn block(language: &str) -> &'static str {
        MANUAL.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    }

    fn free_address() -> SocketAddr {
        TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
    }

    fn pem(label: &str, der: &[u8]) -> String {
        format!("-----BEGIN {label}-----\n{}-----END {label}-----\n", BASE64_MIME.encode(der))
    }

    /// With the manual's block, in which only the ports and the certificate's folder are ours.
    fn start_nginx(folder: &Path, front: SocketAddr, back: SocketAddr) -> Running {
        let key = HostKey::generate().unwrap();
        fs::write(folder.join("fullchain.pem"), pem("CERTIFICATE", &key.certificate)).unwrap();
        fs::write(folder.join("privkey.pem"), pem("PRIVATE KEY", &key.private)).unwrap();
        let site = block("nginx")
            .replace("listen 443", &format!("listen {front}"))
            .replace("listen [::]:443 ssl;", "")
            .replace("/etc/letsencrypt/live/club.example/", "")
            .replace("127.0.0.1:15151", &back.to_string());
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}\n\
             http {{ access_log off; ssl_protocols TLSv1.3; {temporary}\n{site}}}"
        );
        fs::write(folder.join("nginx.conf"), config).unwrap();
        let program =
            if Path::new("/usr/sbin/nginx").exists() { "/usr/sbin/nginx" } else { "nginx" };
        let mut command = Command::new(program);
        command.arg("-p").arg(folder).arg("-c").arg(folder.join("nginx.conf"));
        let mut nginx = Running(command.spawn().unwrap());
        until("nginx listens", || {
            assert_eq!(nginx.0.try_wait().unwrap(), None);
            TcpStream::connect(front).ok()
        });
        nginx
    }

    /// All of 127/8 is loopback, so each guest can have an address that is not the proxy's.
    fn https_from(source: [u8; 4], front: SocketAddr) -> Tls<TcpStream> {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from((source, 0)).into()).unwrap();
        socket.connect(&front.into()).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        tls(socket.into())
    }

    #[test]
    #[ignore = "needs nginx"]
    fn the_manuals_setup_serves_https_and_tells_the_guests_apart() {
        let back = free_address();
        let config = format!("web_dir = 'web'\n{}", block("toml"));
        let served = Served::with_config(&config, &["--web-port", &back.port().to_string()]);
        assert_eq!(served.url, "https://club.example/");
        let front = free_address();
        let _nginx = start_nginx(served.folder.path(), front, back);

        let page = ask(&mut https_from([127, 0, 0, 2], front), "GET /", &[PUBLIC_HOST]);
        assert_eq!((page.status, page.body.as_str()), (200, PAGE));
        let foreign = [PUBLIC_HOST, "Origin: https://other.example"];
        assert_eq!(WebSocket::open(https_from([127, 0, 0, 2], front), &foreign).err(), Some(403));

        let refusal = |source: [u8; 4]| {
            let headers = [PUBLIC_HOST, PUBLIC_ORIGIN, "X-Forwarded-For: 203.0.113.7"];
            WebSocket::open(https_from(source, front), &headers).unwrap().join("Ann", TITLE).err()
        };
        served.ban("127.0.0.2");
        assert_eq!(refusal([127, 0, 0, 2]), Some(Rejection::Banned));
        assert_eq!(refusal([127, 0, 0, 3]), None);
    }
}
