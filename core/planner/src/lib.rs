//! Grounding, heuristic search and state-graph exploration.
