//! A solution's host in WebAssembly: `main` makes one call for `export/runtime.js`.

// SAFETY: `runtime.js` defines these. The `safe` ones at most read the module's own memory.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn input_length() -> usize;
    fn read_input(into: *mut u8);
    safe fn answer(bytes: *const u8, length: usize);
    safe fn panicked(message: *const u8, length: usize);
}

const HEAP_SIZE: usize = 512 << 20;

pub struct Call {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Call {
    pub fn start(&mut self) {
        self.input = Vec::new();
    }

    pub fn stop(&mut self) {}
}

pub fn serve(_types: &[&str], handler: &(dyn Fn(&mut Call) + Sync)) {
    // The first call has no input, and grows the heap in one step. Left alone, the allocator
    // grows it a page at a time, and Node collects garbage at every step.
    if input_length() == 0 {
        return drop(std::hint::black_box(Vec::<u8>::with_capacity(HEAP_SIZE)));
    }
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        panicked(message.as_ptr(), message.len());
    }));
    let mut call = Call { input: vec![0; input_length()], answer: Vec::new() };
    // SAFETY: the host writes exactly `input_length()` bytes.
    unsafe { read_input(call.input.as_mut_ptr()) };
    handler(&mut call);
    answer(call.answer.as_ptr(), call.answer.len());
}
