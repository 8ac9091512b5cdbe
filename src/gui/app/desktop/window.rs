//! How the window appears to the desktop: its size, icon and title bar, and calls for the player's eye.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    window::{WindowCreated, WindowTheme},
    winit::WINIT_WINDOWS,
};
use winit::{
    dpi::PhysicalSize,
    window::{Icon, UserAttentionType},
};

use crate::{
    gui::app::Attention,
    profile::{Settings, Theme},
};

pub const DEFAULT_WINDOW_SIZE: (u32, u32) = (1180, 820);
/// What a title bar and a taskbar take of a screen's height, in points.
const BARS_HEIGHT: u32 = 100;

/// The player has asked for this window, by starting the game again.
#[derive(Message)]
pub struct ComeForward;

pub fn plugin(app: &mut App) {
    app.add_message::<ComeForward>().add_systems(
        Update,
        (
            ask.run_if(on_message::<Attention>),
            come_forward.run_if(on_message::<ComeForward>),
            set_icon.run_if(on_message::<WindowCreated>),
            match_title_bar.run_if(resource_changed::<Settings>),
        ),
    );
}

/// Windows opens a window as large as it is asked to, even with its buttons below the screen's edge.
pub fn fit_small_screen(window: Single<Entity, With<Window>>, _on_the_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(native) = windows.get_window(*window)
            && let Some(screen) = native.current_monitor()
            && !has_room(screen.size(), screen.scale_factor())
        {
            native.set_maximized(true);
        }
    });
}

fn has_room(screen: PhysicalSize<u32>, scale: f64) -> bool {
    let (width, height) = DEFAULT_WINDOW_SIZE;
    f64::from(screen.width) >= f64::from(width) * scale
        && f64::from(screen.height) >= f64::from(height + BARS_HEIGHT) * scale
}

fn ask(window: Single<(Entity, &Window)>, _on_the_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(native) = windows.get_window(window.0).filter(|_| !window.1.focused) {
            native.request_user_attention(Some(UserAttentionType::Informational));
        }
    });
}

/// Wayland lets no window take the focus, so there it can only call for attention.
fn come_forward(
    window: Single<Entity, With<Window>>,
    mut attention: MessageWriter<Attention>,
    _on_the_main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(native) = windows.get_window(*window) {
            native.set_minimized(false);
            native.focus_window();
        }
    });
    attention.write(Attention);
}

/// For X11 and Windows. Wayland takes the icon from the desktop entry, and macOS from the bundle.
fn set_icon(_on_the_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        for native in all.windows.values() {
            native.set_window_icon(icon());
        }
    });
}

fn icon() -> Option<Icon> {
    let png = include_bytes!("../../../../assets/icon/tengen-256.png");
    let kind = ImageType::Extension("png");
    let formats = CompressedImageFormats::NONE;
    let image = Image::from_buffer(
        png,
        kind,
        formats,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    )
    .ok()?;
    let size = image.size();
    Icon::from_rgba(image.data?, size.x, size.y).ok()
}

fn match_title_bar(settings: Res<Settings>, mut window: Single<&mut Window>) {
    window.window_theme = Some(match settings.theme {
        Theme::Dark | Theme::Contrast => WindowTheme::Dark,
        Theme::Light => WindowTheme::Light,
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_icon_decodes() {
        assert!(icon().is_some());
    }

    #[test]
    fn a_small_or_magnified_screen_has_no_room_for_the_default_window() {
        assert!(has_room(PhysicalSize::new(1920, 1080), 1.0));
        assert!(has_room(PhysicalSize::new(3840, 2160), 2.0));
        assert!(!has_room(PhysicalSize::new(1920, 1080), 1.25));
        assert!(!has_room(PhysicalSize::new(1366, 768), 1.0));
        assert!(!has_room(PhysicalSize::new(1080, 1920), 1.0));
    }
}
