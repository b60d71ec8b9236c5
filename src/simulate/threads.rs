//! Work that goes on beside the screen.

use std::{
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

/// Threads that run until their work is done, or they are dropped.
pub struct Threads {
    handles: Vec<JoinHandle<()>>,
    is_stopped: Arc<AtomicBool>,
}

impl Threads {
    /// Each thread calls `work`, which should return soon after its flag is raised.
    pub fn start(count: u32, work: impl Fn(&AtomicBool) + Clone + Send + 'static) -> Self {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let spawn = |_| {
            let (work, is_stopped) = (work.clone(), is_stopped.clone());
            thread::spawn(move || work(&is_stopped))
        };
        Self { handles: (0..count.max(1)).map(spawn).collect(), is_stopped }
    }

    pub fn are_done(&self) -> bool {
        self.handles.iter().all(JoinHandle::is_finished)
    }

    pub fn wait(&mut self) {
        for handle in self.handles.drain(..) {
            handle.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        }
    }
}

impl Drop for Threads {
    /// Tells the threads to stop, and does not wait for them.
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}
