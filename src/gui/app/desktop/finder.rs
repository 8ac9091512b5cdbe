//! Records and links opened on macOS, which sends them as events instead of arguments.

#![allow(unsafe_code)]

use std::{
    mem::transmute,
    path::PathBuf,
    ptr,
    sync::{Mutex, OnceLock},
};

use bevy::prelude::*;
use objc2::{
    ffi::class_addMethod,
    runtime::{AnyClass, AnyObject, Imp, Sel},
    sel,
};
use objc2_foundation::{NSArray, NSDictionary, NSString, NSURL, NSUserDefaults, ns_string};

use crate::{gui::app::StartRequest, runtime::Waker};

type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

enum Opened {
    File(PathBuf),
    Link(String),
}

static OPENED: Mutex<Option<Opened>> = Mutex::new(None);
static WAKE: OnceLock<Waker> = OnceLock::new();

pub fn plugin(app: &mut App) {
    // winit panics if its delegate is replaced, so the method joins that delegate's class.
    let Some(delegate) = AnyClass::get(c"WinitApplicationDelegate") else { return };
    WAKE.get_or_init(|| app.world().resource::<Waker>().clone());
    // Otherwise the value of a flag may arrive as a file.
    let defaults = NSDictionary::<NSString, AnyObject>::from_slices(
        &[ns_string!("NSTreatUnknownArgumentsAsOpen")],
        &[ns_string!("NO")],
    );
    // SAFETY: a string is a valid default, and `OpenUrls` and "v@:@@" both spell the signature
    // of `application:openURLs:`.
    unsafe {
        NSUserDefaults::standardUserDefaults().registerDefaults(&defaults);
        class_addMethod(
            ptr::from_ref(delegate).cast_mut(),
            sel!(application:openURLs:),
            transmute::<OpenUrls, Imp>(receive),
            c"v@:@@".as_ptr(),
        );
    }
    app.add_systems(First, take_opened);
}

extern "C-unwind" fn receive(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    if let (Ok(mut opened), Some(waker)) = (OPENED.lock(), WAKE.get()) {
        *opened = urls.firstObject().and_then(|url| {
            if url.isFileURL() {
                url.to_file_path().map(Opened::File)
            } else {
                url.absoluteString().map(|text| Opened::Link(text.to_string()))
            }
        });
        waker.wake();
    }
}

fn take_opened(
    window: Single<Entity, With<Window>>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut requests: MessageWriter<StartRequest>,
) {
    match OPENED.lock().ok().and_then(|mut opened| opened.take()) {
        Some(Opened::File(path_buf)) => {
            drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf });
        }
        Some(Opened::Link(text)) => {
            requests.write(StartRequest::ShowLink(text));
        }
        None => {}
    }
}
