//! What six seats cost the GM, and how soon and with how many bytes they hear of a turn.

use std::{
    io::{Read, Write},
    net::TcpStream,
    path::Path,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{PRESSES, QUIET, median, millis, press, program, run};
use crate::pty::{PROGRAM, Terminal};

const SEATS: usize = 6;
/// The games take turns for this many rounds, so that a noisy minute falls on them all.
const ROUNDS: usize = 10;
/// Longer than the time between two heartbeats.
const IDLE: Duration = Duration::from_secs(16);

/// When some bytes came to a seat, and how many.
type Arrival = (Instant, usize);

/// Six players and four foes in the middle of a fight. It is FUDGE's, which asks for no dice in a new round.
fn game(home: &Path, file: &str) -> Terminal {
    let party = format!("load {}/sessions/fudge-party.toml", env!("CARGO_MANIFEST_DIR"));
    let setup = "add Guest x6 pc sword=Good\nadd Foe x4 attack=2\nattack foe1 guest1\nattack guest2 foe2\nfight guests foes";
    run(home, &["new", file, "--system", "fudge", "--seed", "1"], "");
    run(home, &["run", file], &format!("{party}\n{setup}"));
    let mut terminal = Terminal::spawn(PROGRAM, &[file], home);
    terminal.wait_for("help");
    terminal
}

/// Joins by a link, and asks for its stream.
fn join(url: &str) -> TcpStream {
    let (address, token) = url.strip_prefix("http://").unwrap().split_once("/#").unwrap();
    let body = json!({ "token": token }).to_string();
    let mut joining = TcpStream::connect(address).unwrap();
    let headers =
        format!("host: {address}\r\norigin: http://{address}\r\ncontent-length: {}", body.len());
    write!(joining, "POST /join HTTP/1.0\r\n{headers}\r\n\r\n{body}").unwrap();
    let mut reply = String::new();
    joining.read_to_string(&mut reply).unwrap();
    let tag = reply.split("set-cookie: seat-").nth(1).unwrap().split('=').next().unwrap();
    let mut stream = TcpStream::connect(address).unwrap();
    write!(
        stream,
        "GET /events?seat={tag} HTTP/1.1\r\nhost: {address}\r\ncookie: seat-{tag}={token}\r\n\r\n"
    )
    .unwrap();
    stream
}

fn read_on(mut stream: TcpStream, arrivals: &Sender<Arrival>) {
    let mut bytes = vec![0; 1 << 16];
    while let Ok(count @ 1..) = stream.read(&mut bytes) {
        _ = arrivals.send((Instant::now(), count));
    }
}

/// Invites, and returns each player's stream.
fn seated(home: &Path, file: &str, terminal: &mut Terminal) -> Vec<TcpStream> {
    press(terminal, ":invite 0\r", 1);
    press(terminal, "\r", 1);
    let links: Value =
        serde_json::from_slice(&program(home, &["links", file, "--json"]).output().unwrap().stdout)
            .unwrap();
    links["links"].as_array().unwrap()[..SEATS]
        .iter()
        .map(|link| join(link["url"].as_str().unwrap()))
        .collect()
}

fn listen(streams: Vec<TcpStream>) -> Receiver<Arrival> {
    let (sender, arrivals) = mpsc::channel();
    for stream in streams {
        let sender = sender.clone();
        thread::spawn(move || read_on(stream, &sender));
    }
    arrivals
}

/// All that comes before the seats have been silent for so long.
fn until_silent(arrivals: &Receiver<Arrival>, silence: Duration) -> Vec<Arrival> {
    std::iter::from_fn(|| arrivals.recv_timeout(silence).ok()).collect()
}

fn bytes_to_each(arrivals: &[Arrival]) -> f64 {
    arrivals.iter().map(|&(_, bytes)| bytes).sum::<usize>() as f64 / SEATS as f64
}

/// Passes turns until the system would take no more bytes for a stream that nobody reads.
fn play_on(terminal: &mut Terminal) {
    /// Each sends about 1.5 kB, and Linux holds at most 4 MB for a socket.
    const TURNS: usize = 4_000;
    for _ in 0..TURNS {
        terminal.send("n");
        terminal.receive(QUIET);
        while terminal.receive(Duration::from_millis(1)).is_some() {}
    }
}

pub fn table(home: &Path) {
    let [mut alone, mut full, mut stalled] =
        ["alone.jsonl", "full.jsonl", "stalled.jsonl"].map(|file| game(home, file));
    let arrivals = listen(seated(home, "full.jsonl", &mut full));
    let mut streams = seated(home, "stalled.jsonl", &mut stalled);
    let _unread = streams.pop();
    let _others = listen(streams);
    for terminal in [&mut alone, &mut full, &mut stalled] {
        play_on(terminal);
    }
    until_silent(&arrivals, QUIET);

    let mut times = [const { vec![] }; 3];
    let (mut delays, mut sizes) = (vec![], vec![]);
    for _ in 0..ROUNDS {
        times[0].push(press(&mut alone, "n", PRESSES / ROUNDS).0);
        times[2].push(press(&mut stalled, "n", PRESSES / ROUNDS).0);
        for _ in 0..PRESSES / ROUNDS {
            let sent = Instant::now();
            times[1].push(press(&mut full, "n", 1).0);
            let heard = until_silent(&arrivals, Duration::ZERO);
            delays.extend(heard.iter().map(|&(at, _)| at).max().map(|last| millis(sent, last)));
            sizes.push(bytes_to_each(&heard));
        }
    }
    thread::sleep(IDLE);
    let idle = bytes_to_each(&until_silent(&arrivals, QUIET));
    let [key, with_seats, with_one_stalled] = times.map(median);
    println!(
        "\n| With six seats | ms | To the key alone |\n|---|---|---|\n| The GM's key, with no seats | {key:.2} | |"
    );
    let rows = [
        ("The GM's key", with_seats),
        ("The same, with one seat stalled", with_one_stalled),
        ("To the last seat's update", median(delays)),
    ];
    for (name, time) in rows {
        println!("| {name} | {time:.2} | {:.2}x |", time / key);
    }
    let most = sizes.iter().copied().fold(0.0, f64::max);
    println!(
        "\nBytes to a seat: {:.0} for a turn, at most {most:.0}, and {idle:.0} in 16 idle seconds.",
        median(sizes)
    );
}
