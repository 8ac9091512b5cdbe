//! What the game asks of its page, and tells it. The other side is `web/page.js` and `web/tab.js`.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use tengen_text::Language;
use wasm_bindgen::closure::Closure;

use super::ServingHost;

mod js {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        #[wasm_bindgen(js_name = servingHost)]
        pub fn serving_host() -> Option<String>;
        #[wasm_bindgen(js_name = playUrl)]
        pub fn play_url() -> Option<String>;
        #[wasm_bindgen(js_name = takeLink)]
        pub fn take_link() -> Option<String>;
        #[wasm_bindgen(js_name = onLink)]
        pub fn on_link(callback: &Closure<dyn FnMut()>);
        pub fn ready();
        pub fn crashed(text: &str);
        #[wasm_bindgen(js_name = showVersion)]
        pub fn show_version(protocol: u16, link: Option<&str>) -> bool;
        #[wasm_bindgen(js_name = setLanguage)]
        pub fn set_language(tag: &str);
    }

    #[wasm_bindgen(raw_module = "./tab.js")]
    extern "C" {
        #[wasm_bindgen(js_name = prepareCanvas)]
        pub fn prepare_canvas();
        #[wasm_bindgen(js_name = canvasSize)]
        pub fn canvas_size() -> Vec<u32>;
        #[wasm_bindgen(js_name = preferredLanguages)]
        pub fn preferred_languages() -> String;
        #[wasm_bindgen(js_name = isHidden)]
        pub fn is_hidden() -> bool;
        #[wasm_bindgen(js_name = isHandheld)]
        pub fn is_handheld() -> bool;
        #[wasm_bindgen(js_name = markTitle)]
        pub fn mark_title();
    }
}

/// `None` on a static site.
pub fn serving_host() -> Option<ServingHost> {
    static HOST: OnceLock<Option<ServingHost>> = OnceLock::new();
    HOST.get_or_init(|| ServingHost::read(&js::serving_host()?, &js::play_url()?)).clone()
}

/// The WebSocket of the host that serves the page, if a host does.
pub fn play_url() -> Option<String> {
    serving_host().and_then(|_| js::play_url())
}

/// The fragment of the page's address, once, as a `tengen:` link. It may be damaged, or none at all.
pub fn take_link() -> Option<String> {
    let fragment = js::take_link()?;
    let letters = fragment.trim_start_matches('#');
    (!letters.is_empty()).then(|| format!("tengen:{letters}"))
}

/// Calls back whenever there is a new link to take.
pub fn on_link(callback: impl FnMut() + 'static) {
    let callback = Closure::<dyn FnMut()>::new(callback);
    js::on_link(&callback);
    callback.forget();
}

/// Goes to the site's bundle for a protocol, with a link if one is given. False if it has none.
pub fn show_version(protocol: u16, link: Option<&str>) -> bool {
    // A link's letters follow `tengen:` or `SITE/#`, and only they go into a fragment.
    js::show_version(protocol, link.and_then(|link| link.rsplit([':', '#']).next()))
}

/// The first of the browser's languages that we have.
pub fn preferred_language() -> Option<Language> {
    js::preferred_languages().split(',').find_map(|tag| tag.parse().ok())
}

/// Tells the page which language the game is drawn in.
pub fn set_language(language: Language) {
    js::set_language(&language.tag());
}

/// Whether the tab is out of sight, where frames come slowly.
pub fn is_hidden() -> bool {
    js::is_hidden()
}

/// Whether this is a phone or a tablet.
pub fn is_handheld() -> bool {
    js::is_handheld()
}

/// Call it before the window is made.
pub fn prepare_canvas() {
    js::prepare_canvas();
}

/// In logical pixels.
pub fn canvas_size() -> [u32; 2] {
    js::canvas_size().try_into().unwrap_or([1, 1])
}

/// Marks the page's title until the player comes back to it.
pub fn mark_title() {
    js::mark_title();
}

/// Takes the loading screen away.
pub fn ready() {
    js::ready();
}

/// Covers the game with the news that it has stopped. Later faults only follow from the first.
pub fn crashed(text: &str) {
    static HAS_CRASHED: AtomicBool = AtomicBool::new(false);
    if !HAS_CRASHED.swap(true, Relaxed) {
        js::crashed(text);
    }
}
