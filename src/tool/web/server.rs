//! HTTP: the routes, and the guards in front of them.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};

use super::{Site, Visit, editor, save, scenarios, snapshots, table};
use crate::base::error::{Error, Result};
use crate::tool::play::Query;

/// A fixed port keeps links and open tabs working after a restart.
const USUAL_PORT: u16 = 8642;
/// As much as the longest URL that is read.
const MOST_BODY_BYTES: usize = 64 << 10;
/// Each may use one engine process. Further requests wait.
const MOST_AT_ONCE: usize = 4;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

type View = fn(&Visit) -> Result<String>;

pub struct Server {
    listener: TcpListener,
    pub url: String,
}

impl Server {
    /// Port 0 is any free one.
    pub fn bind(port: Option<u16>) -> Result<Self> {
        let Some(port) = port else {
            return Self::bind(Some(USUAL_PORT)).or_else(|_| Self::bind(Some(0)));
        };
        let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|listener| {
            listener.set_nonblocking(true)?;
            Ok(Self { url: format!("http://{}/", listener.local_addr()?), listener })
        });
        bound.map_err(|cause| {
            Error::new(format!("cannot listen on port {port}: {cause}"))
                .help("choose another with `--port`; 0 picks a free one")
        })
    }

    /// Serves until the program is ended.
    pub fn run(self, site: Site) -> Result<()> {
        let show = |view: View| move |State(site), uri, body| respond(site, view, uri, body);
        let asset = |kind, text: &'static str| {
            get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
        };
        let routes = Router::new()
            .route("/", get(show(table::view)))
            .route("/editor", get(show(editor::view)).post(show(editor::save)))
            .route("/scenarios", get(show(scenarios::view)))
            .route("/snapshots", get(show(snapshots::view)).post(show(snapshots::review)))
            .route("/save", post(show(save::save)))
            .route("/restart", post(show(table::restart)))
            .route("/page.css", asset("text/css; charset=utf-8", include_str!("page.css")))
            .route("/page.js", asset("text/javascript; charset=utf-8", include_str!("page.js")))
            .fallback((StatusCode::NOT_FOUND, "There is no such page. The board is at /\n"))
            .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
            .layer(middleware::from_fn(guard))
            .with_state(Arc::new(site));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(MOST_AT_ONCE)
            .build();
        let served = runtime.and_then(|runtime| {
            runtime.block_on(async {
                axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await
            })
        });
        served.map_err(|cause| Error::new(format!("cannot serve the page: {cause}")))
    }
}

async fn respond(site: Arc<Site>, view: View, uri: Uri, body: Bytes) -> Response {
    let draw = move || {
        let query = Query::parse(uri.query().map_or(&body[..], str::as_bytes));
        let visit = |config| Visit { site: &site, config, query: &query, news: None };
        let (visit, page) = match site.config(&query) {
            Ok(config) => {
                let visit = visit(config);
                let page = query.check_names(&visit.config.game).and_then(|()| view(&visit));
                (visit, page)
            }
            Err(error) => (visit(site.config.clone()), Err(error)),
        };
        page.map(Html).map_err(|error| {
            let page = match uri.path() {
                "/" | "/save" | "/restart" => table::despite(&visit, &error),
                _ => None,
            };
            let page = page.unwrap_or_else(|| visit.error_page(uri.path(), error));
            (StatusCode::BAD_REQUEST, Html(page))
        })
    };
    match tokio::task::spawn_blocking(draw).await {
        Ok(page) => page.into_response(),
        Err(_) => (StatusCode::INTERNAL_SERVER_ERROR, "gamespec failed; its terminal says why.\n")
            .into_response(),
    }
}

async fn guard(request: Request, next: Next) -> Response {
    let mut response = match objection(&request) {
        Some(why) => (StatusCode::FORBIDDEN, why).into_response(),
        None => next.run(request).await,
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Any site that the user visits can have the browser send requests here.
fn objection(request: &Request) -> Option<&'static str> {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = header("host").unwrap_or_default();
    // The port is free, so that the page works through a forwarded one.
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    if !["127.0.0.1", "localhost"].contains(&name) {
        return Some("This page is only served as 127.0.0.1 or localhost.\n");
    }
    let is_foreign = header("origin").is_some_and(|origin| origin != format!("http://{host}"))
        || header("sec-fetch-site").is_some_and(|site| !["same-origin", "none"].contains(&site));
    // A link on a course page or in a report may open the board. That writes nothing.
    let is_followed_link =
        request.method() == Method::GET && header("sec-fetch-dest") == Some("document");
    (is_foreign && !is_followed_link).then_some("Requests from other sites are refused.\n")
}
