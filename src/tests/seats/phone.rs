//! A player's phone, as far as the server can tell: HTTP over a loopback socket.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{
    app::{App, Input},
    tests::harness::Gm,
};

const PATIENCE: Duration = Duration::from_secs(20);

/// Does for an app what the event loop does when it is woken.
pub fn wake(app: &mut App) {
    app.handle(&Input::Seats);
    app.check_and_sync();
}

#[track_caller]
pub fn until(gm: &mut Gm, mut is_done: impl FnMut(&mut Gm) -> bool) {
    let began = Instant::now();
    while !is_done(gm) {
        assert!(began.elapsed() < PATIENCE, "nothing came of it:\n{}", gm.screen());
        wake(&mut gm.app);
        thread::sleep(Duration::from_millis(1));
    }
}

pub struct Connection {
    stream: TcpStream,
    pub received: Vec<u8>,
    pub is_closed: bool,
}

impl Connection {
    pub fn open(address: &str, request: &str) -> Self {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.set_nonblocking(true).unwrap();
        Self { stream, received: vec![], is_closed: false }
    }

    /// Takes in what has come, and says whether that is all there will be.
    pub fn read(&mut self) -> bool {
        let read = self.stream.read_to_end(&mut self.received);
        self.is_closed = !read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        self.is_closed
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: String,
    pub body: String,
}

impl Reply {
    /// Its status, and the reason for any refusal.
    pub fn outcome(&self) -> String {
        let body: Value = serde_json::from_str(&self.body).unwrap();
        format!("{} {}", self.status, body["denied"].as_str().unwrap_or("done"))
    }
}

pub fn exchange(gm: &mut Gm, address: &str, request: &str) -> Reply {
    let mut connection = Connection::open(address, request);
    until(gm, |_| connection.read());
    let text = String::from_utf8(connection.received).unwrap();
    let (headers, body) = text.split_once("\r\n\r\n").unwrap();
    Reply {
        status: headers.split(' ').nth(1).unwrap().parse().unwrap(),
        headers: headers.into(),
        body: body.into(),
    }
}

/// In HTTP/1.0, so that a body is simply all that comes before the connection closes.
pub fn post(address: &str, path: &str, cookie: &str, body: &str) -> String {
    let length = body.len();
    format!(
        "POST {path} HTTP/1.0\r\nhost: {address}\r\norigin: http://{address}\r\ncookie: {cookie}\r\ncontent-length: {length}\r\n\r\n{body}"
    )
}

/// The address and the token of the link with this title.
pub fn link(gm: &Gm, title: &str) -> (String, String) {
    let url = gm.game().listed_links().into_iter().find(|link| link.title == title).unwrap().url;
    let (address, token) = url.strip_prefix("http://").unwrap().split_once("/#").unwrap();
    (address.into(), token.into())
}

pub struct Phone {
    pub address: String,
    pub cookie: String,
    pub query: String,
    pub events: Connection,
}

impl Phone {
    pub fn join(gm: &mut Gm, title: &str) -> Self {
        let (address, token) = link(gm, title);
        let reply = exchange(
            gm,
            &address,
            &post(&address, "/join", "", &json!({ "token": token }).to_string()),
        );
        let cookie = reply.headers.split("set-cookie: ").nth(1).unwrap().split(';').next().unwrap();
        let query =
            format!("?seat={}", serde_json::from_str::<Value>(&reply.body).unwrap()["seat"]);
        Self::follow(gm, address, cookie.into(), query)
    }

    pub fn follow(gm: &mut Gm, address: String, cookie: String, query: String) -> Self {
        let request =
            format!("GET /events{query} HTTP/1.0\r\nhost: {address}\r\ncookie: {cookie}\r\n\r\n");
        let mut phone =
            Self { events: Connection::open(&address, &request), address, cookie, query };
        phone.wait(gm, |page| page["title"].is_string());
        phone
    }

    /// Every whole update that has come, but for heartbeats.
    pub fn updates(&mut self) -> Vec<Value> {
        self.events.read();
        let text = String::from_utf8_lossy(&self.events.received).into_owned();
        let whole = text.rsplit_once("\n\n").map_or("", |(whole, _)| whole);
        let data = whole
            .lines()
            .filter_map(|line| line.strip_prefix("data: "))
            .filter(|data| *data != "{}");
        data.map(|data| serde_json::from_str(data).unwrap()).collect()
    }

    /// The latest of each section.
    pub fn page(&mut self) -> Value {
        self.updates().into_iter().flat_map(|update| update.as_object().unwrap().clone()).collect()
    }

    #[track_caller]
    pub fn wait(&mut self, gm: &mut Gm, is_there: impl Fn(&Value) -> bool) -> Value {
        until(gm, |_| is_there(&self.page()));
        self.page()
    }

    /// Waits for a question with these words, and returns its id.
    #[track_caller]
    pub fn asked(&mut self, gm: &mut Gm, words: &str) -> Value {
        let page = self.wait(gm, |page| {
            page["questions"][0]["text"].as_str().is_some_and(|text| text.contains(words))
        });
        page["questions"][0]["id"].clone()
    }

    pub fn send(&self, gm: &mut Gm, body: &str) -> String {
        exchange(
            gm,
            &self.address,
            &post(&self.address, &format!("/act{}", self.query), &self.cookie, body),
        )
        .outcome()
    }

    /// If it is carried out, this waits for the page that follows.
    pub fn act(&mut self, gm: &mut Gm, act: &Value) -> String {
        let number = self.page()["number"].clone();
        let outcome = self.send(gm, &json!({ "number": number, "act": act }).to_string());
        if outcome == DONE {
            self.wait(gm, |page| page["number"] != number);
        }
        outcome
    }

    #[track_caller]
    pub fn throw(&mut self, gm: &mut Gm, words: &str, number: i32) {
        let question = self.asked(gm, words);
        assert_eq!(self.act(gm, &throw(&question, number)), DONE);
    }
}

pub const DONE: &str = "200 done";

pub fn throw(question: &Value, number: i32) -> Value {
    json!({ "throw": { "question": question, "call": { "number": number } } })
}
