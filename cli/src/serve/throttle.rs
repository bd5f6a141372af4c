//! Limits how often one address may call.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota};

#[derive(clap::Args)]
#[group(id = "throttle")]
pub struct Args {
    /// Requests a second, and joins a minute, allowed from one address
    #[arg(long, value_name = "N", default_value = "600")]
    rate: NonZeroU32,
    /// How many reverse proxies stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0)]
    proxies: usize,
}

pub struct Throttle {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    proxies: usize,
}

impl Args {
    pub fn requests(&self) -> Arc<Throttle> {
        self.start(Quota::per_second(self.rate))
    }

    /// Joins are scarcer, since each can take a place in the study.
    pub fn joins(&self) -> Arc<Throttle> {
        self.start(Quota::per_minute(self.rate))
    }

    fn start(&self, quota: Quota) -> Arc<Throttle> {
        let limiter = DefaultKeyedRateLimiter::keyed(quota);
        let throttle = Arc::new(Throttle { limiter, proxies: self.proxies });
        let swept = Arc::clone(&throttle);
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(60)).await;
                swept.limiter.retain_recent();
            }
        });
        throttle
    }
}

pub async fn guard(
    State(throttle): State<Arc<Throttle>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let caller = forwarded_for(request.headers(), throttle.proxies).unwrap_or(peer.ip());
    if throttle.limiter.check_key(&subscriber(caller)).is_err() {
        let message = "too many requests from this address; try again shortly";
        return (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, "1")], message)
            .into_response();
    }
    next.run(request).await
}

/// The address that the outermost proxy saw. Anything before it is the caller's own claim.
fn forwarded_for(headers: &HeaderMap, proxies: usize) -> Option<IpAddr> {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let hop = str::from_utf8(hops.nth_back(proxies.checked_sub(1)?)?).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// One IPv6 subscriber has a whole /64 to call from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
