//! Compiles the fork server, which the extension module carries and writes out when it is needed.
//!
//! It has to be a file of its own, since it runs inside a sandbox, where this package is hidden.

use std::env;
use std::path::PathBuf;

const SOURCE: &str = "python/dicedragon/running/sandboxes/fork_server.c";

fn main() {
    println!("cargo::rerun-if-changed={SOURCE}");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("linux") {
        return;
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    for (name, flags) in [("fork_server", &[][..]), ("fork_server.so", &["-shared"][..])] {
        let mut compiler = cc::Build::new().opt_level(1).debug(false).get_compiler().to_command();
        compiler.args(flags).args([SOURCE, "-s", "-ldl", "-o"]).arg(folder.join(name));
        let status = compiler.status().expect("a C compiler is needed");
        assert!(status.success(), "{SOURCE} did not compile");
    }
}
