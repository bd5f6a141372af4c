//! Experience managers and simulated players.
