//! The yes-or-no classifiers of both papers' experiments, with scikit-learn's default settings.
//!
//! They are smartcore's and LIBSVM's, except for what those lack: C4.5, boosting on the log loss,
//! and SMOTE.

mod boosting;
mod c45;
mod smote;
mod svm;

pub use smote::smote;

use libsvm_rs::KernelType;
use smartcore::error::Failed;
use smartcore::linalg::basic::arrays::ArrayView2;
use smartcore::linalg::basic::matrix::DenseMatrix;
use smartcore::naive_bayes::gaussian::GaussianNB;
use smartcore::neighbors::knn_classifier::{KNNClassifier, KNNClassifierParameters};
use smartcore::tree::decision_tree_regressor::{
    DecisionTreeRegressor, DecisionTreeRegressorParameters,
};

/// Features, and the right answer.
pub type Case = (Vec<f64>, bool);

type Matrix = DenseMatrix<f64>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Classifier {
    /// CART on the Gini index, unpruned.
    DecisionTree,
    /// 100 trees of depth 3.
    GradientBoosting,
    /// The 5 nearest by Euclidean distance.
    Knn,
    /// C = 1.
    LinearSvm,
    /// C = 1, and a width that follows the features' variance.
    RbfSvm,
    /// Gaussian.
    NaiveBayes,
    /// Gain ratio and pessimistic pruning, with the defaults of Weka's J48.
    C45,
}

impl Classifier {
    pub fn name(self) -> &'static str {
        match self {
            Self::DecisionTree => "Decision tree",
            Self::GradientBoosting => "Gradient boosting",
            Self::Knn => "kNN",
            Self::LinearSvm => "Linear SVM",
            Self::RbfSvm => "RBF SVM",
            Self::NaiveBayes => "Naive Bayes",
            Self::C45 => "C4.5",
        }
    }

    /// Learns from `train` and scores each of `test`. Above 0 means yes, and higher is surer.
    pub fn scores(self, train: &[Case], test: &[Case]) -> Result<Vec<f64>, Failed> {
        let (x, queries) = (matrix(train)?, matrix(test)?);
        let y: Vec<u32> = train.iter().map(|case| case.1.into()).collect();
        if !(y.contains(&0) && y.contains(&1)) {
            return Err(Failed::fit("the training cases are all of one class"));
        }
        match self {
            // On two classes the squared error splits as the Gini index does. smartcore 0.7's own
            // classifier skips thresholds between tied values, and so most of those of 0/1 features.
            Self::DecisionTree => {
                let targets = y.iter().map(|&yes| f64::from(yes) - 0.5).collect();
                tree(&x, &targets, None)?.predict(&queries)
            }
            Self::GradientBoosting => boosting::log_odds(&x, &y, &queries),
            Self::Knn => {
                let parameters = KNNClassifierParameters::default().with_k(train.len().min(5));
                let votes = KNNClassifier::fit(&x, &y, parameters)?.predict_proba(&queries)?;
                Ok(votes.iter().map(|votes| votes[1] - votes[0]).collect())
            }
            Self::LinearSvm => Ok(svm::margins(KernelType::Linear, train, test)),
            Self::RbfSvm => Ok(svm::margins(KernelType::Rbf, train, test)),
            Self::NaiveBayes => naive_bayes(&x, &y, test),
            Self::C45 => {
                let tree = c45::Tree::fit(train);
                Ok(test.iter().map(|case| tree.share(&case.0) - 0.5).collect())
            }
        }
    }
}

fn matrix(cases: &[Case]) -> Result<Matrix, Failed> {
    Matrix::from_2d_vec(&cases.iter().map(|case| case.0.clone()).collect())
}

/// A regression tree with at most `depth` splits above a leaf.
fn tree(
    x: &Matrix,
    targets: &Vec<f64>,
    depth: Option<u16>,
) -> Result<DecisionTreeRegressor<f64, f64, Matrix, Vec<f64>>, Failed> {
    let parameters = DecisionTreeRegressorParameters {
        // smartcore counts the leaves as a level.
        max_depth: depth.map(|depth| depth + 1),
        seed: Some(0),
        ..Default::default()
    };
    DecisionTreeRegressor::fit(x, targets, parameters)
}

/// Log-odds from smartcore's estimates. Its own prediction gives no score, and divides by zero
/// when a feature is constant in a class, as a unit that no patient recalls is.
fn naive_bayes(x: &Matrix, y: &Vec<u32>, test: &[Case]) -> Result<Vec<f64>, Failed> {
    let model = GaussianNB::fit(x, y, Default::default())?;
    let smoothing = 1e-9 * x.variance(0).into_iter().fold(f64::EPSILON, f64::max);
    let log_joint = |class: usize, features: &[f64]| {
        let moments = model.theta()[class].iter().zip(&model.var()[class]);
        let surprises = features
            .iter()
            .zip(moments)
            .map(|(value, (mean, variance))| {
                let variance = variance.max(0.0) + smoothing;
                variance.ln() + (value - mean).powi(2) / variance
            });
        model.class_priors()[class].ln() - surprises.sum::<f64>() / 2.0
    };
    let log_odds = |case: &Case| log_joint(1, &case.0) - log_joint(0, &case.0);
    Ok(test.iter().map(log_odds).collect())
}

#[cfg(test)]
mod tests;
