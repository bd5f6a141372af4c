//! Group commit: requests that arrive during one transaction share the next, and its flush.

use axum::http::StatusCode;
use tokio::sync::{mpsc, oneshot};

use crate::serve::error::{Error, Result};

/// How many requests may wait before more are turned away.
const BACKLOG: usize = 4096;

pub struct Batcher<Job, Done> {
    queue: mpsc::Sender<(Job, oneshot::Sender<Result<Done>>)>,
}

impl<Job: Send + 'static, Done: Send + 'static> Batcher<Job, Done> {
    /// `commit` answers each of up to `size` jobs, in order, or fails for them all.
    pub fn start<Commit>(size: usize, commit: impl Fn(Vec<Job>) -> Commit + Send + 'static) -> Self
    where
        Commit: Future<Output = Result<Vec<Result<Done>>>> + Send,
    {
        let (queue, mut waiting) = mpsc::channel::<(Job, oneshot::Sender<_>)>(BACKLOG);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, size).await > 0 {
                let (jobs, callers): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let committed = commit(jobs).await;
                let answers = committed
                    .unwrap_or_else(|error| callers.iter().map(|_| Err(error.clone())).collect());
                for (caller, answer) in callers.into_iter().zip(answers) {
                    // A caller who has hung up will ask again.
                    let _ = caller.send(answer);
                }
            }
        });
        Self { queue }
    }

    pub async fn submit(&self, job: Job) -> Result<Done> {
        let (caller, answer) = oneshot::channel();
        self.queue.try_send((job, caller)).map_err(|_| {
            Error::new(StatusCode::TOO_MANY_REQUESTS, "the collector is busy; try again shortly")
        })?;
        answer.await.map_err(Error::internal)?
    }
}
