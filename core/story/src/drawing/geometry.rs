//! Where a drawing's cards and curves lie, in pixels at full size. Layers run left to right.

use super::{Drawing, Node};

/// A point or a size, as x and y.
pub type Point = [f64; 2];

pub const CARD: Point = [152.0, 60.0];
/// The distance between layers, and between neighbours in one. It leaves room for a label.
pub const PITCH: Point = [208.0, 104.0];

pub fn position(node: &Node) -> Point {
    [f64::from(node.layer) * PITCH[0], f64::from(node.offset) * PITCH[1]]
}

impl Drawing {
    /// The greatest position of any node. The least is zero.
    pub fn extent(&self) -> Point {
        let last_of_each = self.layers.iter().filter_map(|layer| layer.last());
        last_of_each.fold([0.0; 2], |most, &node| {
            [0, 1].map(|axis| most[axis].max(position(self.node(node))[axis]))
        })
    }
}

/// The four points of the Bézier curve between two nodes of the given half size. It goes `span`
/// layers onward, and if that is any, ends `rise` above the middle of its node.
pub fn curve(from: Point, to: Point, [rx, ry]: Point, span: i64, rise: f64) -> [Point; 4] {
    let low = ry * 0.5;
    let (start, end) = match span {
        1.. => ([from[0] + rx, from[1]], [to[0] - rx - 1.0, to[1] - rise]),
        ..0 => ([from[0] - rx, from[1] + low], [to[0] + rx + 1.0, to[1] + low]),
        // Within a layer, and from a node to itself, an edge loops out to the right.
        0 => {
            let (start, end) = ([from[0] + rx, from[1] - low], [to[0] + rx + 1.0, to[1] + low]);
            let reach = (8.0 + ry * 0.6 + (end[1] - start[1]).abs() * 0.04).min(10.0 + ry * 1.4);
            return [start, [start[0] + reach, start[1]], [start[0] + reach, end[1]], end];
        }
    };
    if span > 1 {
        // It sags, to pass under the nodes between.
        let sag = start[1].max(end[1]) + ry * (2.0 + 0.15 * span.min(10) as f64);
        return [start, [start[0] + rx * 0.3, sag], [end[0] - rx * 0.3, sag], end];
    }
    let middle = (start[0] + end[0]) / 2.0;
    let bend = (end[0] - start[0]) * 0.1;
    [start, [middle + bend, start[1]], [middle - 2.0 * bend, end[1]], end]
}
