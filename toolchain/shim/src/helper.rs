//! Tells samply where a library's files are.

use std::pin::Pin;
use std::sync::Arc;

use samply_api::samply_symbols::{
    CandidatePathInfo, FileAndPathHelper, FileAndPathHelperResult as Result, LibraryInfo,
    OptionallySendFuture, SymbolMapTrait,
};

use crate::file::{File, Path};
use crate::{cache, host};

pub struct Helper {
    pub use_cache: bool,
}

fn candidates(name: &Option<String>, library: &LibraryInfo) -> Vec<CandidatePathInfo<Path>> {
    let candidate = |(path, inside)| match inside {
        None => CandidatePathInfo::SingleFile(Path(path)),
        Some(dylib_path) => CandidatePathInfo::InDyldCache {
            dyld_cache_path: Path(path),
            dylib_path,
        },
    };
    let files = host::locate(name.as_deref().unwrap_or_default(), library);
    files.into_iter().map(candidate).collect()
}

impl FileAndPathHelper for Helper {
    type F = File;
    type FL = Path;

    fn get_candidate_paths_for_debug_file(
        &self,
        library: &LibraryInfo,
    ) -> Result<Vec<CandidatePathInfo<Path>>> {
        Ok(candidates(&library.debug_name, library))
    }

    fn get_candidate_paths_for_binary(
        &self,
        library: &LibraryInfo,
    ) -> Result<Vec<CandidatePathInfo<Path>>> {
        Ok(candidates(&library.name, library))
    }

    fn get_dyld_shared_cache_paths(&self, _arch: Option<&str>) -> Result<Vec<Path>> {
        Ok(Vec::new())
    }

    fn load_file(&self, path: Path) -> Pin<Box<dyn OptionallySendFuture<Output = Result<File>>>> {
        Box::pin(async { File::open(path) })
    }

    fn get_symbol_map_for_library(
        &self,
        library: &LibraryInfo,
    ) -> Option<(Path, Arc<dyn SymbolMapTrait + Send + Sync>)> {
        if !self.use_cache {
            return None;
        }
        let open = cache::symbol_map(library)?;
        Some((open.map.debug_file_location().clone(), open))
    }
}
