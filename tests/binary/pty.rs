//! A program on a pseudo-terminal of 80x24, with its screen emulated. The benchmark uses it too.

use std::{
    io::{Read, Write},
    path::Path,
    time::{Duration, Instant},
};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// The program that cargo has built, unless `ROUNDKEEPER` holds the whole path of another.
pub const PROGRAM: &str = match option_env!("ROUNDKEEPER") {
    Some(path) => path,
    None => env!("CARGO_BIN_EXE_roundkeeper"),
};

/// How long to wait for something before giving up on it.
pub const PATIENCE: Duration = Duration::from_mins(1);

/// Keeps the user's own locale and configuration out.
pub fn environment(home: &Path) -> [(&'static str, &Path); 6] {
    let [locale, terminal, unset] = ["C.UTF-8", "xterm-256color", ""].map(Path::new);
    [
        ("XDG_CONFIG_HOME", home),
        ("XDG_DATA_HOME", home),
        ("LC_ALL", locale),
        ("TERM", terminal),
        ("NO_COLOR", unset),
        ("ENV", unset),
    ]
}

pub struct Link {
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    pub master: Box<dyn MasterPty + Send>,
}

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    /// Dropping it hangs up.
    pub link: Option<Link>,
    pub parser: vt100::Parser,
    /// The start of an escape sequence that it takes for one it does not know.
    pub ignored: Option<&'static str>,
}

impl Terminal {
    pub fn spawn(program: &str, arguments: &[&str], home: &Path) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(home);
        for (name, value) in environment(home) {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();
        let master = pty.master;
        let link = Link {
            reader: master.try_clone_reader().unwrap(),
            writer: master.take_writer().unwrap(),
            master,
        };
        Self { child, link: Some(link), parser: vt100::Parser::default(), ignored: None }
    }

    pub fn send(&mut self, keys: &str) {
        self.link.as_mut().unwrap().writer.write_all(keys.as_bytes()).unwrap();
    }

    /// One read, if there is anything within `wait`: when it came, and how many bytes.
    pub fn receive(&mut self, wait: Duration) -> Option<(Instant, usize)> {
        let link = self.link.as_mut()?;
        let mut bytes = [0; 16_384];
        let mut watched = [pollfd { fd: link.master.as_raw_fd()?, events: POLLIN, revents: 0 }];
        poll(&mut watched, Some(wait)).ok().filter(|&ready| ready > 0)?;
        let count = link.reader.read(&mut bytes).ok().filter(|&count| count > 0)?;
        let came = Instant::now();
        match self.ignored {
            Some(code) => {
                let text = String::from_utf8_lossy(&bytes[..count]).replace(code, "\x1b[?9999");
                self.parser.process(text.as_bytes());
            }
            None => self.parser.process(&bytes[..count]),
        }
        Some((came, count))
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    /// Returns when the read that showed it came.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> Instant {
        let began = Instant::now();
        let mut came = Instant::now();
        while !self.screen().contains(text) {
            let read = self.receive(PATIENCE).filter(|_| began.elapsed() < PATIENCE);
            came = read.unwrap_or_else(|| panic!("{text:?} never showed in:\n{}", self.screen())).0;
        }
        came
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.link = None;
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
