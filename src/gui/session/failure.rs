//! What to say and do when a connection fails. A page has other remedies than the desktop.

use tengen_text::{Phrase, phrase};

use crate::{
    link::Disconnect,
    net::Destination,
    page,
    platform::IS_PAGE,
    protocol::{Rejection, VERSIONS},
};

/// Says why. If the site has a bundle that speaks the host's version, the page also goes there.
pub fn explain(why: Disconnect, destination: Option<&Destination>) -> Phrase {
    if !IS_PAGE {
        return why.into();
    }
    if let Disconnect::Rejected(Rejection::Version(host)) = &why {
        let link = match destination {
            Some(Destination::Link(link)) => Some(link.to_string()),
            Some(Destination::Address(_)) | None => None,
        };
        if page::show_version(host.newest, link.as_deref()) {
            return phrase!("version-loading");
        }
    }
    explain_on_page(why)
}

fn explain_on_page(why: Disconnect) -> Phrase {
    match why {
        Disconnect::Rejected(Rejection::Version(host)) if host.oldest > VERSIONS.newest => {
            phrase!("version-page-older")
        }
        Disconnect::NoAnswer(address) => phrase!("join-page-no-answer", address = address),
        other => other.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Versions;

    #[test]
    fn a_page_is_to_be_reloaded_only_if_its_host_is_newer() {
        let speaks = |version: u16| {
            Disconnect::Rejected(Rejection::Version(Versions { oldest: version, newest: version }))
        };
        assert_eq!(explain_on_page(speaks(VERSIONS.newest + 1)), phrase!("version-page-older"));
        assert_eq!(explain_on_page(speaks(VERSIONS.oldest - 1)), phrase!("version-host-older"));
    }
}
