//! A record as the value of a form field.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use super::json;
use crate::record::Record;

/// Gives the version. It begins with a letter, so no spreadsheet sees a number or a formula.
const PREFIX: &str = "pw1.";
/// Excel cuts a cell short at 32,767 characters.
const MAX_FIELD_CHARS: usize = 30_000;
const MAX_RECORD_BYTES: u64 = 32 << 20;

/// Compressed JSON, with a checksum, in characters that neither a form nor CSV needs to escape.
pub fn encode(record: &Record) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(json::write(record).as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .expect("memory can be read");
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(packed))
}

/// The names and values to submit: `data`, and for a record too long for one spreadsheet cell
/// `data2` and so on, each with the prefix.
pub fn form_fields(record: &Record) -> Vec<(String, String)> {
    let encoded = encode(record);
    let parts = encoded.as_bytes()[PREFIX.len()..].chunks(MAX_FIELD_CHARS).enumerate();
    let value = |part| format!("{PREFIX}{}", String::from_utf8_lossy(part));
    parts.map(|(index, part)| (field_name(index), value(part))).collect()
}

pub(super) fn field_name(index: usize) -> String {
    if index == 0 { "data".to_owned() } else { format!("data{}", index + 1) }
}

/// Reads what [`encode`] wrote, or the values of [`form_fields`] joined together.
pub fn decode(text: &str) -> Result<Record, String> {
    const DAMAGED: &str = "the record is damaged or cut short";
    if !text.starts_with(PREFIX) {
        return Err(format!("a record should begin with `{PREFIX}`"));
    }
    let packed = URL_SAFE_NO_PAD.decode(text.replace(PREFIX, "")).map_err(|_| DAMAGED)?;
    let mut text = String::new();
    let mut unpacked = ZlibDecoder::new(&packed[..]).take(MAX_RECORD_BYTES);
    unpacked.read_to_string(&mut text).map_err(|_| DAMAGED)?;
    if unpacked.limit() == 0 {
        return Err(format!("a record may hold at most {} MB", MAX_RECORD_BYTES >> 20));
    }
    json::parse(&text)
}
