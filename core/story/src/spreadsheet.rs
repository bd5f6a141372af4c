//! CSV that is safe to open in a spreadsheet.

/// In UTF-8, with the byte-order mark that spreadsheets need to see it. Any cell that holds a
/// user's words must have been through [`text_cell`].
pub fn to_csv<const N: usize>(
    columns: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<u8> {
    rows_to_csv(columns, rows)
}

/// As [`to_csv`], for columns that depend on the data. Every row must have a cell for each.
pub fn rows_to_csv(
    columns: impl IntoIterator<Item: AsRef<[u8]>>,
    rows: impl IntoIterator<Item: IntoIterator<Item = String>>,
) -> Vec<u8> {
    const IN_MEMORY: &str = "rows of equal length can be written to memory";
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(columns).expect(IN_MEMORY);
    for row in rows {
        writer.write_record(row).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

/// Puts an apostrophe before a cell that a spreadsheet would run as a formula.
pub fn text_cell(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}
