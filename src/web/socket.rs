//! A terminal's side of the server: lines of JSON over the private Unix socket.
//!
//! The seat sends a [`Greeting`], and then its requests. It is sent updates, and for each request
//! `{"denied": null}` or the reason.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{UnixStream, unix::OwnedReadHalf},
    time::timeout,
};

use super::{
    Denial, Token,
    gate::Gate,
    http::{LARGEST_BODY, PATIENCE},
};
use crate::narrate::Lang;

#[derive(Serialize, Deserialize)]
pub struct Greeting {
    pub token: Token,
    pub lang: String,
}

/// Reads on into `line`, so that no byte is lost if something else comes first. `None` at the end of the
/// connection, or if the line is too long.
async fn read_line(reader: &mut BufReader<OwnedReadHalf>, line: &mut Vec<u8>) -> Option<Vec<u8>> {
    let room = LARGEST_BODY.saturating_sub(line.len()) as u64;
    reader.take(room).read_until(b'\n', line).await.ok()?;
    line.ends_with(b"\n").then(|| std::mem::take(line))
}

/// Ends with `None` whenever the connection does.
pub async fn serve(stream: UnixStream, gate: Arc<Gate>) -> Option<()> {
    let (reader, mut writer) = stream.into_split();
    let (mut reader, mut line) = (BufReader::new(reader), vec![]);
    let greeting = timeout(PATIENCE, read_line(&mut reader, &mut line)).await.ok()??;
    let Greeting { token, lang } = serde_json::from_slice(&greeting).ok()?;
    let told = |outcome: Result<(), Denial>| json!({ "denied": outcome.err() }).to_string();
    if let Err(denial) = gate.check(Some(token)) {
        return writer.write_all((told(Err(denial)) + "\n").as_bytes()).await.ok();
    }
    let mut following = gate.follow(token, Lang::with_code(&lang).unwrap_or(gate.lang));
    loop {
        let text = tokio::select! {
            update = following.next() => update?,
            request = read_line(&mut reader, &mut line) => told(ask(&gate, token, &request?).await),
        };
        writer.write_all((text + "\n").as_bytes()).await.ok()?;
    }
}

async fn ask(gate: &Gate, token: Token, request: &[u8]) -> Result<(), Denial> {
    gate.check(Some(token))?;
    gate.ask(token, serde_json::from_slice(request).map_err(|_| Denial::Malformed)?).await
}
