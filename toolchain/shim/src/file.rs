//! A file of the host, of which only the pages that are read take memory.
//! samply's own chunked reader would cut names at 4,096 bytes, which its native build does not.

use std::fmt;
use std::ops::Range;

use elsa::sync::FrozenMap;
use samply_api::samply_symbols::{FileAndPathHelperResult as Result, FileContents, FileLocation};

use crate::host;

const PAGE: u64 = 16 * 1024;

pub struct File {
    path: String,
    len: u64,
    pages: FrozenMap<Range<u64>, Vec<u8>>,
}

impl File {
    pub fn open(Path(path): Path) -> Result<Self> {
        let len = host::size(&path).ok_or("no such file")?;
        let pages = FrozenMap::new();
        Ok(Self { path, len, pages })
    }

    fn end_of(&self, offset: u64, size: u64) -> Result<u64> {
        let end = offset.checked_add(size).filter(|end| *end <= self.len);
        Ok(end.ok_or("read beyond the end of the file")?)
    }
}

impl FileContents for File {
    fn len(&self) -> u64 {
        self.len
    }

    fn read_bytes_at(&self, offset: u64, size: u64) -> Result<&[u8]> {
        let end = self.end_of(offset, size)?;
        let range = offset / PAGE * PAGE..end.next_multiple_of(PAGE).min(self.len);
        let bytes = self.pages.get(&range).unwrap_or_else(|| {
            let count = isize::try_from(range.end - range.start);
            let count = count.unwrap_or_else(|_| host::out_of_memory());
            let mut bytes = Vec::new();
            host::read(&self.path, range.start, count as usize, &mut bytes);
            self.pages.insert(range.clone(), bytes)
        });
        Ok(&bytes[(offset % PAGE) as usize..][..size as usize])
    }

    fn read_bytes_at_until(&self, range: Range<u64>, delimiter: u8) -> Result<&[u8]> {
        let most = range.end.saturating_sub(range.start);
        let mut size = PAGE - range.start % PAGE;
        loop {
            let bytes = self.read_bytes_at(range.start, size.min(most))?;
            match bytes.iter().position(|byte| *byte == delimiter) {
                Some(end) => return Ok(&bytes[..end]),
                None if size >= most => return Err("a string has no end".into()),
                None => size += size.next_multiple_of(PAGE),
            }
        }
    }

    fn read_bytes_into(&self, buffer: &mut Vec<u8>, offset: u64, size: usize) -> Result<()> {
        self.end_of(offset, size as u64)?;
        host::read(&self.path, offset, size, buffer);
        Ok(())
    }
}

/// A path that the host gave, perhaps with a suffix. No path that a binary names is ever opened.
#[derive(Clone)]
pub struct Path(pub String);

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FileLocation for Path {
    fn location_for_dyld_subcache(&self, suffix: &str) -> Option<Self> {
        Some(Self(format!("{self}{suffix}")))
    }

    fn location_for_dwp(&self) -> Option<Self> {
        self.location_for_companion(".dwp")
    }

    fn location_for_dwo(&self, _: &str, _: &str) -> Option<Self> {
        None
    }

    fn location_for_external_object_file(&self, _: &str) -> Option<Self> {
        None
    }

    fn location_for_pdb_from_binary(&self, _: &str) -> Option<Self> {
        None
    }

    fn location_for_source_file(&self, _: &str) -> Option<Self> {
        None
    }

    fn location_for_breakpad_symindex(&self) -> Option<Self> {
        Some(Self(format!("{self}.symindex")))
    }
}
