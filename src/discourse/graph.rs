//! Word graphs: a node for each distinct word, and an edge from each word to the next.
//!
//! Every measure of a graph grows with the length of the text, so each is averaged over all the
//! windows of a fixed number of words.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::learn::mean;

pub const GRAPH_WINDOW: usize = 30;

/// Means over the windows of [`GRAPH_WINDOW`] words.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WordGraph {
    /// The words in the largest strongly connected component.
    pub largest_component: f32,
    /// Cycles through one word, through two and through three.
    pub loops: [f32; 3],
    /// The share of ordered pairs of different words that have an edge.
    pub density: f32,
}

impl WordGraph {
    /// Of words given as numbers. There is none for less than one window.
    pub(super) fn of(words: &[usize]) -> Option<Self> {
        let windows: Vec<_> = words.windows(GRAPH_WINDOW).map(Self::of_window).collect();
        let average = |measure: &dyn Fn(&Self) -> f32| mean(windows.iter().map(measure));
        (!windows.is_empty()).then(|| Self {
            largest_component: average(&|window| window.largest_component),
            loops: [0, 1, 2].map(|at| average(&|window| window.loops[at])),
            density: average(&|window| window.density),
        })
    }

    fn of_window(words: &[usize]) -> Self {
        let mut graph = DiGraph::<usize, ()>::with_capacity(words.len(), words.len());
        let mut previous = None;
        for &word in words {
            let known = graph.node_indices().find(|&node| graph[node] == word);
            let node = known.unwrap_or_else(|| graph.add_node(word));
            if let Some(previous) = previous.replace(node) {
                graph.update_edge(previous, node, ());
            }
        }
        // Each cycle is counted once, from its lowest node.
        let mut loops = [0.0; 3];
        for first in graph.node_indices() {
            let closes = |last: NodeIndex| f32::from(graph.contains_edge(last, first));
            let onward = |from: NodeIndex| {
                graph
                    .neighbors(from)
                    .filter(move |&to| to > first && to != from)
            };
            loops[0] += closes(first);
            for second in onward(first) {
                loops[1] += closes(second);
                loops[2] += onward(second).map(closes).sum::<f32>();
            }
        }
        let pairs = graph.node_count() * (graph.node_count() - 1);
        let largest = kosaraju_scc(&graph).iter().map(Vec::len).max();
        Self {
            largest_component: largest.unwrap_or(0) as f32,
            loops,
            density: (graph.edge_count() as f32 - loops[0]) / pairs.max(1) as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_graph_worked_by_hand() {
        let graph = WordGraph::of_window(&[0, 0, 1, 0, 1, 2, 0, 3]);
        assert_eq!(graph.largest_component, 3.0);
        assert_eq!(graph.loops, [1.0, 1.0, 1.0]);
        assert_eq!(graph.density, 5.0 / 12.0);
    }

    #[test]
    fn words_that_never_return_make_no_loop_at_any_length() {
        let chain = |length: usize| WordGraph::of(&(0..length).collect::<Vec<_>>());
        assert_eq!(chain(GRAPH_WINDOW - 1), None);
        assert_eq!(chain(GRAPH_WINDOW), chain(500));
        assert_eq!(chain(500).unwrap().loops, [0.0; 3]);
    }
}
