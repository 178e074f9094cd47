//! Principal components, by subspace iteration.

use ndarray::{Array2, ArrayView2};

const ITERATIONS: usize = 30;

/// An orthonormal basis, one column each, for the `count` main directions of centred rows.
pub fn components(rows: ArrayView2<f32>, count: usize) -> Array2<f32> {
    let covariance = rows.t().dot(&rows);
    leading_directions(rows.ncols(), count, |basis| covariance.dot(basis))
}

/// The leading eigenvectors of a symmetric matrix of the given size, known only by its products.
pub fn leading_directions(
    size: usize,
    count: usize,
    multiply: impl Fn(&Array2<f32>) -> Array2<f32>,
) -> Array2<f32> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut basis = Array2::from_shape_simple_fn((size, count), || rng.f32() - 0.5);
    for _ in 0..ITERATIONS {
        // Gram–Schmidt runs along rows, which are contiguous.
        let mut rows = multiply(&basis).t().as_standard_layout().into_owned();
        for at in 0..count {
            let (done, mut rest) = rows.view_mut().split_at(ndarray::Axis(0), at);
            let mut row = rest.row_mut(0);
            for earlier in done.rows() {
                let overlap = row.dot(&earlier);
                row.scaled_add(-overlap, &earlier);
            }
            row /= row.dot(&row).sqrt().max(f32::EPSILON);
        }
        basis = rows.t().as_standard_layout().into_owned();
    }
    basis
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_component_is_the_line_that_the_points_follow() {
        let points = ndarray::array![[3., 4.], [-3., -4.], [0.4, -0.3], [-0.4, 0.3]];
        let basis = super::components(points.view(), 1);
        assert!((basis[[0, 0]].abs() - 0.6).abs() < 1e-4);
        assert!((basis[[1, 0]].abs() - 0.8).abs() < 1e-4);
    }
}
