//! samply's JSON API as a WebAssembly module. tasks/samply/embedded/module.ts is the other side.

mod cache;
mod file;
mod helper;
mod host;
mod index;

use std::future::Future;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use samply_api::samply_symbols::SymbolManager;
use samply_api::Api;

/// Answers the request in the inbox: a line such as `/symbolicate/v5`, then its JSON.
#[no_mangle]
extern "C" fn query() {
    host::report_panics();
    let request = host::receive();
    let (endpoint, json) = request.split_once('\n').unwrap_or((&request, ""));
    let manager = SymbolManager::with_helper(helper::Helper { use_cache: true });
    host::reply(&now(Api::new(&manager).query_api(endpoint, json)));
}

/// The host answers at once, so no future ever waits.
fn now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}
