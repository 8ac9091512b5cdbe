//! How the window appears to the desktop: its icon, its title bar, and calls for the player's eye.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    window::{WindowCreated, WindowTheme},
    winit::WINIT_WINDOWS,
};
use winit::window::{Icon, UserAttentionType};

use crate::{
    gui::app::Attention,
    profile::{Settings, Theme},
};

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
    #[test]
    fn the_embedded_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
