//! Support vector machines by a port of LIBSVM, the solver inside scikit-learn.
//!
//! smartcore 0.7's takes seconds on a thousand cases and stops before it converges.

use libsvm_rs::predict::predict_values;
use libsvm_rs::train::svm_train;
use libsvm_rs::{KernelType, SvmNode, SvmParameter, SvmProblem};
use ndarray::Array1;

use super::Case;

/// Each test case's signed distance from the boundary, in margins.
pub fn margins(kernel_type: KernelType, train: &[Case], test: &[Case]) -> Vec<f64> {
    let values = Array1::from_iter(train.iter().flat_map(|case| &case.0).copied());
    let spread = train[0].0.len() as f64 * values.var(0.0);
    let parameters = SvmParameter {
        kernel_type,
        gamma: if spread > 0.0 { 1.0 / spread } else { 1.0 },
        ..SvmParameter::default()
    };
    // With these two labels, LIBSVM puts 1 on the positive side whichever comes first.
    let problem = SvmProblem {
        labels: (train.iter().map(|case| if case.1 { 1.0 } else { -1.0 })).collect(),
        instances: train.iter().map(nodes).collect(),
    };
    libsvm_rs::set_quiet(true);
    let model = svm_train(&problem, &parameters);
    let margin = |case: &Case| {
        let mut margin = [0.0];
        predict_values(&model, &nodes(case), &mut margin);
        margin[0]
    };
    test.iter().map(margin).collect()
}

fn nodes(case: &Case) -> Vec<SvmNode> {
    let features = (1..).zip(&case.0);
    features
        .map(|(index, &value)| SvmNode { index, value })
        .collect()
}
