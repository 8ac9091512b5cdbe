//! Standard input, a line at a time, however the lines end.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// In bytes. A full board of the largest size takes under 3,000.
pub const MAX_LINE_BYTES: usize = 65_536;

/// `None` stands for a line that is too long.
pub fn standard_input() -> io::Result<impl Iterator<Item = io::Result<Option<String>>>> {
    let mut stdin = io::stdin().lock();
    // Looking for a byte-order mark waits for three bytes, and a caller may wait after fewer.
    let may_wait = !matches!(stdin.fill_buf()?, b"\n" | b"\r\n");
    let mut input =
        BufReader::new(DecodeReaderBytesBuilder::new().bom_sniffing(may_wait).build(stdin));
    let batches = std::iter::from_fn(move || match read_lines(&mut input) {
        Ok(lines) => (!lines.is_empty()).then(|| lines.into_iter().map(Ok).collect()),
        Err(error) => Some(vec![Err(error)]),
    });
    Ok(batches.flatten())
}

/// The text up to the next line feed, which is several lines if they end in a bare carriage return.
fn read_lines(input: &mut impl BufRead) -> io::Result<Vec<Option<String>>> {
    let mut bytes: Vec<u8> = Vec::new();
    let length = input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    if length > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(vec![None]);
    }
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.trim_end_matches(['\r', '\n']).split('\r').filter(|_| length > 0);
    Ok(lines.map(|line| Some(line.to_owned())).collect())
}
