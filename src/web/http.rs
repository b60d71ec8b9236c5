//! The page's side of the server: its files, the trade of a link for a cookie, its stream and its requests.

use std::{convert::Infallible, io::Write, sync::Arc, time::Duration};

use http_body_util::{BodyExt, Channel, Either, Full, Limited};
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{self, HeaderName, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};

use super::{Denial, Token, gate::Gate};
use crate::narrate::{Lang, message_id};

/// The bytes of a request's body, and of its line in a terminal's connection.
pub const LARGEST_BODY: usize = 4_096;
const LARGEST_HEADERS: usize = 16_384;
/// How long a request's headers may take, and then its body.
pub const PATIENCE: Duration = Duration::from_secs(5);
const COOKIE_SECONDS: u32 = 365 * 24 * 60 * 60;

/// Each with its path and its type.
const FILES: [(&str, &str, &str); 8] = [
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/seat.css", "text/css; charset=utf-8", include_str!("page/seat.css")),
    ("/seat.js", SCRIPT, include_str!("page/seat.js")),
    ("/connection.js", SCRIPT, include_str!("page/connection.js")),
    ("/elements.js", SCRIPT, include_str!("page/elements.js")),
    ("/field.js", SCRIPT, include_str!("page/field.js")),
    ("/question.js", SCRIPT, include_str!("page/question.js")),
    ("/sheet.js", SCRIPT, include_str!("page/sheet.js")),
];
const SCRIPT: &str = "text/javascript; charset=utf-8";

const ON_EVERY_RESPONSE: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    // Or else nginx holds the stream back.
    (HeaderName::from_static("x-accel-buffering"), "no"),
];

type Body = Either<Full<Bytes>, Channel<Bytes>>;

#[derive(Deserialize)]
struct Joining {
    token: String,
}

pub async fn serve(stream: TcpStream, gate: Arc<Gate>) {
    let service = service_fn(|request| {
        let gate = &gate;
        async move {
            let lang = query(&request, "lang").and_then(Lang::with_code).unwrap_or(gate.lang);
            Ok::<_, Infallible>(
                route(request, lang, gate).await.unwrap_or_else(|denial| refusal(denial, lang)),
            )
        }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_HEADERS);
    // A connection that fails is the other end's business.
    _ = builder.serve_connection(TokioIo::new(stream), service).await;
}

/// Tells a connection that there are too many, if that takes no waiting.
pub fn turn_away(stream: TcpStream) {
    if let Ok(mut stream) = stream.into_std() {
        _ = stream.write_all(
            b"HTTP/1.1 503 Too Many Connections\r\nconnection: close\r\ncontent-length: 0\r\n\r\n",
        );
    }
}

fn query<'a>(request: &'a Request<Incoming>, name: &str) -> Option<&'a str> {
    request.uri().query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn header_of(request: &Request<Incoming>, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}

/// The token in the cookie of the seat that the address names.
fn token_of(request: &Request<Incoming>) -> Option<Token> {
    let name = format!("seat-{}=", query(request, "seat")?);
    let headers = request.headers().get_all(header::COOKIE).into_iter();
    let mut cookies =
        headers.filter_map(|header| header.to_str().ok()).flat_map(|header| header.split(';'));
    cookies.find_map(|cookie| cookie.trim().strip_prefix(&name))?.to_owned().try_into().ok()
}

async fn route(
    request: Request<Incoming>,
    lang: Lang,
    gate: &Gate,
) -> Result<Response<Body>, Denial> {
    let host = header_of(&request, header::HOST).filter(|host| gate.settings.is_our_host(host));
    let host = host.ok_or(Denial::FromElsewhere)?;
    let origin = header_of(&request, header::ORIGIN);
    // A browser names the origin of every POST.
    if !origin
        .map_or(request.method() == Method::GET, |origin| gate.settings.is_our_origin(origin, host))
    {
        return Err(Denial::FromElsewhere);
    }
    let is_secure = origin.is_some_and(|origin| gate.settings.is_secure(origin));
    match (request.method().as_str(), request.uri().path()) {
        ("GET", "/words") => Ok(json_response(
            &json!({ "lang": lang.code(), "words": lang.attributes(message_id!("seat-words")) }),
        )),
        ("GET", "/events") => Ok(stream(gate, gate.check(token_of(&request))?.0, lang)),
        ("GET", path) => {
            let &(_, kind, text) =
                FILES.iter().find(|(own, ..)| *own == path).ok_or(Denial::NotFound)?;
            Ok(response(kind, Either::Left(text.into())))
        }
        ("POST", "/join") => {
            let Joining { token } = body(request).await?;
            let (token, tag) = gate.check(token.try_into().ok())?;
            Ok(with_a_cookie(json_response(&json!({ "seat": tag })), token, tag, is_secure))
        }
        ("POST", "/act") => {
            let (token, _) = gate.check(token_of(&request))?;
            gate.ask(token, body(request).await?).await?;
            Ok(json_response(&json!({})))
        }
        _ => Err(Denial::NotFound),
    }
}

async fn body<T: DeserializeOwned>(request: Request<Incoming>) -> Result<T, Denial> {
    let announced =
        header_of(&request, header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok());
    if announced > Some(LARGEST_BODY as u64) {
        return Err(Denial::TooLarge);
    }
    let whole = timeout(PATIENCE, Limited::new(request.into_body(), LARGEST_BODY).collect()).await;
    let bytes = whole.map_err(|_| Denial::TooSlow)?.map_err(|_| Denial::TooLarge)?.to_bytes();
    serde_json::from_slice(&bytes).map_err(|_| Denial::Malformed)
}

/// Server-sent events, with an update in each.
fn stream(gate: &Gate, token: Token, lang: Lang) -> Response<Body> {
    let mut following = gate.follow(token, lang);
    let (mut sender, body) = Channel::new(1);
    tokio::spawn(async move {
        while let Some(update) = following.next().await {
            if sender.send_data(format!("data: {update}\n\n").into()).await.is_err() {
                break;
            }
        }
    });
    response("text/event-stream", Either::Right(body))
}

fn response(kind: &'static str, body: Body) -> Response<Body> {
    let mut response = Response::new(body);
    for (name, value) in ON_EVERY_RESPONSE.into_iter().chain([(header::CONTENT_TYPE, kind)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn json_response(value: &Value) -> Response<Body> {
    response("application/json", Either::Left(value.to_string().into()))
}

fn with_a_cookie(
    mut response: Response<Body>,
    token: Token,
    tag: u32,
    is_secure: bool,
) -> Response<Body> {
    let secure = if is_secure { "; Secure" } else { "" };
    let cookie = format!(
        "seat-{tag}={}; HttpOnly; SameSite=Strict; Max-Age={COOKIE_SECONDS}{secure}",
        String::from(token)
    );
    response
        .headers_mut()
        .extend(HeaderValue::try_from(cookie).map(|cookie| (header::SET_COOKIE, cookie)));
    response
}

fn refusal(denial: Denial, lang: Lang) -> Response<Body> {
    let mut response = json_response(&json!({ "denied": denial, "text": denial.word(lang) }));
    *response.status_mut() = match denial {
        Denial::UnknownLink => StatusCode::UNAUTHORIZED,
        Denial::Stale => StatusCode::CONFLICT,
        Denial::NotAllowed | Denial::FromElsewhere => StatusCode::FORBIDDEN,
        Denial::ImpossibleDice => StatusCode::UNPROCESSABLE_ENTITY,
        Denial::Malformed => StatusCode::BAD_REQUEST,
        Denial::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Denial::TooSlow => StatusCode::REQUEST_TIMEOUT,
        Denial::TooMany => StatusCode::TOO_MANY_REQUESTS,
        Denial::NotFound => StatusCode::NOT_FOUND,
    };
    response
}
