//! Short vectors of a fixed size.

/// The same direction at length 1, or zero.
pub fn unit<const N: usize>(vector: [f32; N]) -> [f32; N] {
    let scale = dot(&vector, &vector).sqrt().max(1e-6).recip();
    vector.map(|value| value * scale)
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    ndarray::aview1(a).dot(&ndarray::aview1(b))
}

/// The first `N` values, and zeros after them.
pub fn array<const N: usize>(mut values: impl Iterator<Item = f32>) -> [f32; N] {
    std::array::from_fn(|_| values.next().unwrap_or(0.0))
}
