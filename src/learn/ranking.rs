//! The pairwise ranking SVM.
