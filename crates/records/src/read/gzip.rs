//! Files that are packed with gzip, as the databases of renju.net and RenjuOffline are.

use std::io::Read;

use flate2::bufread::MultiGzDecoder;

use super::pos;
use crate::Cause;

const SIGNATURE: &[u8] = &[0x1F, 0x8B, 0x08];

/// What the bytes hold, or `None` if they are not packed. Unpacking stops at `limit` bytes.
pub fn unpack(bytes: &[u8], limit: usize) -> Result<Option<Vec<u8>>, Cause> {
    // A `.pos` of 31 moves may start with the same bytes.
    if !bytes.starts_with(SIGNATURE) || (pos::fits(bytes) && !pos::repeats(bytes)) {
        return Ok(None);
    }
    let mut unpacked: Vec<u8> = Vec::new();
    let mut decoder = MultiGzDecoder::new(bytes).take(limit as u64 + 1);
    decoder.read_to_end(&mut unpacked).map_err(|error| Cause::BadGzip(error.to_string()))?;
    if unpacked.len() > limit { Err(Cause::TooManyBytes) } else { Ok(Some(unpacked)) }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::{Compression, write::GzEncoder};

    use super::*;

    #[test]
    fn the_limit_is_on_the_unpacked_size() {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&[b' '; 10_000]).unwrap();
        let packed = encoder.finish().unwrap();
        assert_eq!(unpack(&packed, 10_000), Ok(Some(vec![b' '; 10_000])));
        assert_eq!(unpack(&packed, 9_999), Err(Cause::TooManyBytes));
    }
}
