//! Whether a `gamespec` program would start on Gradescope's default image, Ubuntu 22.04 on x86-64.

use itertools::Itertools;
use object::Endianness;
use object::elf::{EM_X86_64, FileHeader64, VER_FLG_WEAK};
use object::read::elf::{FileHeader, ProgramHeader};

const GLIBC: [u32; 2] = [2, 35];
const LOADER: &[u8] = b"/lib64/ld-linux-x86-64.so.2";

/// Why it would not, as the rest of a sentence.
pub fn obstacle(program: &[u8]) -> Option<String> {
    inspect(program).unwrap_or_else(|_| Some("is not a 64-bit Linux program".to_owned()))
}

fn inspect(program: &[u8]) -> object::Result<Option<String>> {
    let header = FileHeader64::<Endianness>::parse(program)?;
    let endian = header.endian()?;
    if header.e_machine(endian) != EM_X86_64 {
        return Ok(Some("is built for another processor than x86-64".to_owned()));
    }
    for segment in header.program_headers(endian, program)? {
        if let Some(loader) = segment.interpreter(endian, program)?.filter(|path| *path != LOADER) {
            return Ok(Some(format!("needs the loader {}", String::from_utf8_lossy(loader))));
        }
    }
    let sections = header.sections(endian, program)?;
    let Some((mut libraries, names)) = sections.gnu_verneed(endian, program)? else {
        return Ok(None);
    };
    let names = sections.strings(endian, program, names)?;
    let mut newest = GLIBC.to_vec();
    while let Some((_, mut versions)) = libraries.next()? {
        while let Some(version) = versions.next()? {
            let name = String::from_utf8_lossy(version.name(endian, names)?);
            let is_required = version.vna_flags.get(endian) & VER_FLG_WEAK == 0;
            if let Some(number) = name.strip_prefix("GLIBC_").filter(|_| is_required) {
                newest =
                    newest.max(number.split('.').filter_map(|part| part.parse().ok()).collect());
            }
        }
    }
    let (needed, there) = (newest.iter().join("."), GLIBC.iter().join("."));
    Ok((newest != GLIBC).then(|| format!("needs glibc {needed}, and the image has {there}")))
}
