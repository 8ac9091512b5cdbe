//! Hosts on the local network, by mDNS. What is heard here is only a hint: TLS checks the fingerprint.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
};

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::{DiscoveredHost, Invite};
use crate::{
    hosting::ListenConfig,
    protocol::clean_name,
    runtime::{Waker, isolated_thread},
};

const SERVICE: &str = "_tengen._udp.local.";
/// Bounds what a flood of announcements can make us keep.
const MAX_DISCOVERED_HOSTS: usize = 100;

/// Stops its thread when it is dropped, and says goodbye for whatever it has announced.
pub struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

pub fn announce(listen_config: &ListenConfig, port: u16) -> mdns_sd::Result<Daemon> {
    let hosting = &listen_config.hosting;
    let fingerprint = listen_config.key.fingerprint().to_string();
    let is_locked = if hosting.password.is_empty() { "0" } else { "1" };
    let properties =
        [("title", hosting.title.as_str()), ("key", &fingerprint), ("locked", is_locked)];
    let ips: Vec<IpAddr> = hosting.bind.ip.into_iter().filter(|ip| !ip.is_unspecified()).collect();
    let machine = format!("tengen-{fingerprint}.local.");
    let service =
        ServiceInfo::new(SERVICE, &fingerprint, &machine, &ips[..], port, &properties[..])?;
    let daemon = Daemon(ServiceDaemon::new()?);
    daemon.0.register(if ips.is_empty() { service.enable_addr_auto() } else { service })?;
    Ok(daemon)
}

/// Looks for hosts for as long as it lives.
pub struct LanBrowser {
    _daemon: Daemon,
    found: Arc<Mutex<BTreeMap<String, DiscoveredHost>>>,
}

impl LanBrowser {
    pub fn start(waker: Waker) -> mdns_sd::Result<LanBrowser> {
        let daemon = Daemon(ServiceDaemon::new()?);
        let events = daemon.0.browse(SERVICE)?;
        let browser = LanBrowser { _daemon: daemon, found: Arc::default() };
        let found = Arc::clone(&browser.found);
        let listen = move || {
            while let Ok(event) = events.recv() {
                let mut found = found.lock().unwrap_or_else(PoisonError::into_inner);
                match event {
                    ServiceEvent::ServiceResolved(service)
                        if found.len() < MAX_DISCOVERED_HOSTS =>
                    {
                        if let Some(host) = discovered_host(&service) {
                            found.insert(service.fullname.clone(), host);
                        }
                    }
                    ServiceEvent::ServiceRemoved(_, name) => {
                        found.remove(&name);
                    }
                    ServiceEvent::SearchStopped(_) => return,
                    _ => continue,
                }
                waker.wake();
            }
        };
        isolated_thread().spawn(listen).map_err(|error| mdns_sd::Error::Msg(error.to_string()))?;
        Ok(browser)
    }

    pub fn found(&self) -> Vec<DiscoveredHost> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }
}

fn discovered_host(service: &ResolvedService) -> Option<DiscoveredHost> {
    // A link-local IPv6 address is of no use without its interface.
    let is_usable = |ip: &IpAddr| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let ips = service.addresses.iter().map(|ip| ip.to_ip_addr()).filter(is_usable);
    let ip = ips.min_by_key(|ip| (ip.is_loopback(), *ip))?;
    let fingerprint = Some(service.get_property_val_str("key")?.parse().ok()?);
    Some(DiscoveredHost {
        title: clean_name(service.get_property_val_str("title")?).ok()?,
        invite: Invite { host: ip.to_string(), port: service.port, fingerprint },
        is_locked: service.get_property_val_str("locked") == Some("1"),
    })
}
