//! samply opens a library afresh for each request. That is cheap where files are mapped, and here it is a copy
//! of all the DWARF or a new index of a whole .sym. So libraries stay open.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use samply_api::debugid::DebugId;
use samply_api::samply_symbols::{
    FramesLookupResult, LibraryInfo, LookupAddress, MissingFile, SymbolManager, SymbolMap,
    SymbolMapTrait, SyncAddressInfo,
};

use crate::helper::Helper;
use crate::{host, now};

/// A large library closes all others if their files would come to more than the budget.
const LARGE_BYTES: u64 = 32 << 20;
const BUDGET_BYTES: u64 = 1 << 30;

thread_local! {
    static OPEN: RefCell<HashMap<LibraryInfo, Arc<OpenLibrary>>> = RefCell::default();
}

pub fn symbol_map(library: &LibraryInfo) -> Option<Arc<OpenLibrary>> {
    OPEN.with_borrow_mut(|open| {
        // The host may have supplied a missing file since.
        let is_whole = |each: &Arc<OpenLibrary>| each.missing_files().is_empty();
        if !open.get(library).is_some_and(is_whole) {
            open.remove(library);
            let files = host::locate(library.debug_name.as_deref()?, library);
            let file_size = host::size(&files.first()?.0).unwrap_or(0);
            let held: u64 = open.values().map(|each| each.file_size).sum();
            if file_size > LARGE_BYTES && held + file_size > BUDGET_BYTES {
                open.clear();
            }
            crate::index::save(&files.first()?.0, file_size);
            let manager = SymbolManager::with_helper(Helper { use_cache: false });
            let map = now(manager.load_symbol_map(library)).ok()?;
            open.insert(library.clone(), Arc::new(OpenLibrary { map, file_size }));
        }
        open.get(library).cloned()
    })
}

pub struct OpenLibrary {
    pub map: SymbolMap<Helper>,
    file_size: u64,
}

impl SymbolMapTrait for OpenLibrary {
    fn debug_id(&self) -> DebugId {
        self.map.debug_id()
    }

    /// Counting would visit every symbol, for a number that no reply holds.
    fn symbol_count(&self) -> usize {
        0
    }

    fn iter_symbols(&self) -> Box<dyn Iterator<Item = (u32, Cow<'_, str>)> + '_> {
        self.map.iter_symbols()
    }

    fn lookup_sync(&self, address: LookupAddress) -> Option<SyncAddressInfo> {
        let found = now(self.map.lookup(address))?;
        Some(SyncAddressInfo {
            symbol: found.symbol,
            frames: found.frames.map(FramesLookupResult::Available),
        })
    }

    fn missing_files(&self) -> Vec<MissingFile> {
        self.map.missing_files()
    }
}
