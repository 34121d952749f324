//! What JavaScript lends to the module. The module itself can reach no file.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::RefCell;

use samply_api::samply_symbols::LibraryInfo;

mod imports {
    #[link(wasm_import_module = "host")]
    extern "C" {
        pub fn locate(library: *const u8, len: usize);
        pub fn size(path: *const u8, len: usize) -> f64;
        pub fn read(path: *const u8, len: usize, offset: f64, into: *mut u8, count: usize);
        pub fn write(path: *const u8, len: usize, bytes: *const u8, count: usize);
        pub fn reply(text: *const u8, len: usize);
        pub fn panicked(text: *const u8, len: usize);
        pub fn out_of_memory() -> !;
    }
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for the next text from the host.
#[no_mangle]
extern "C" fn inbox(len: usize) -> *mut u8 {
    INBOX.set(vec![0; len]);
    INBOX.with_borrow_mut(|inbox| inbox.as_mut_ptr())
}

pub fn receive() -> String {
    String::from_utf8(INBOX.take()).expect("the host writes UTF-8")
}

/// The files that may hold a library. One that is macOS's shared cache comes with the library's path inside it.
pub fn locate(name: &str, library: &LibraryInfo) -> Vec<(String, Option<String>)> {
    let id = library.debug_id.unwrap_or_default().breakpad().to_string();
    let library = serde_json::json!([name, id]).to_string();
    unsafe { imports::locate(library.as_ptr(), library.len()) };
    serde_json::from_str(&receive()).expect("the host lists pairs")
}

pub fn size(path: &str) -> Option<u64> {
    let size = unsafe { imports::size(path.as_ptr(), path.len()) };
    (size >= 0.0).then_some(size as u64)
}

/// Appends to `buffer`. The host reads all of it, or ends the module.
pub fn read(path: &str, offset: u64, count: usize, buffer: &mut Vec<u8>) {
    buffer.reserve_exact(count);
    let into = buffer.spare_capacity_mut().as_mut_ptr().cast();
    unsafe {
        imports::read(path.as_ptr(), path.len(), offset as f64, into, count);
        buffer.set_len(buffer.len() + count);
    }
}

/// The host may decline: the file is then simply not there.
pub fn write(path: &str, bytes: &[u8]) {
    unsafe { imports::write(path.as_ptr(), path.len(), bytes.as_ptr(), bytes.len()) }
}

pub fn reply(text: &str) {
    unsafe { imports::reply(text.as_ptr(), text.len()) }
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        unsafe { imports::panicked(text.as_ptr(), text.len()) }
    }));
}

pub fn out_of_memory() -> ! {
    unsafe { imports::out_of_memory() }
}

/// samply takes a section for absent if it gets no memory for it, and would answer without a word.
struct NeverFails;

#[global_allocator]
static ALLOCATOR: NeverFails = NeverFails;

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        out_of_memory()
    }
    memory
}

unsafe impl GlobalAlloc for NeverFails {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(System.alloc(layout))
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(System.realloc(memory, layout, size))
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        System.dealloc(memory, layout)
    }
}
