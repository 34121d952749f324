//! samply reads a .sym's index if there is one, but never saves the one that it makes.

use samply_api::samply_symbols::BreakpadIndexParser;

use crate::host;

const CHUNK: u64 = 1 << 20;

/// Has the host write PATH.symindex, unless that is there or `path` is no .sym.
pub fn save(path: &str, size: u64) {
    let index_path = format!("{path}.symindex");
    if !path.ends_with(".sym") || host::size(&index_path).is_some() {
        return;
    }
    let (mut parser, mut chunk) = (BreakpadIndexParser::new(), Vec::new());
    for offset in (0..size).step_by(CHUNK as usize) {
        chunk.clear();
        host::read(path, offset, CHUNK.min(size - offset) as usize, &mut chunk);
        parser.consume(&chunk);
    }
    if let Ok(index) = parser.finish() {
        host::write(&index_path, &index.serialize_to_bytes());
    }
}
