//! The site's other languages. Each is one row here, and one adapter file beside this one.

use super::installed::Tool;

pub struct Language {
    pub extension: &'static str,
    /// What the user's file is called in the build's folder.
    pub file: &'static str,
    /// The name and text of each file that goes beside it.
    pub adapter: &'static [(&'static str, &'static str)],
    /// Compiles the file, or only checks its syntax, in the build's folder.
    pub builder: Tool,
    /// The builder's arguments. A file that the first reject gets a try with the next.
    pub builds: &'static [&'static str],
    /// Further arguments for a build that prints a backtrace, if a crash names no line by itself.
    pub tracing: Option<&'static str>,
    /// Without one, the build is a program called `main`.
    pub runner: Option<Tool>,
    /// The runner's arguments, where `./` is the build's folder.
    pub run: &'static str,
    /// `builds` and `run` for a whole program that reads stdin, and needs no adapter.
    pub whole: (&'static [&'static str], &'static str),
}

const PYTHON: Tool =
    Tool { variable: "PYTHON", default: if cfg!(windows) { "python" } else { "python3" } };
pub const NODE: Tool = Tool { variable: "NODE", default: "node" };

pub static LANGUAGES: [Language; 4] = [
    Language {
        extension: "py",
        file: "judged.py",
        adapter: &[("host.py", include_str!("host.py"))],
        builder: PYTHON,
        builds: &["-X utf8 host.py --check"],
        tracing: None,
        runner: Some(PYTHON),
        run: "-B -u -X utf8 -W ignore ./host.py",
        whole: (&["-X utf8 host.py --check"], "-B -X utf8 ./judged.py"),
    },
    Language {
        extension: "cpp",
        file: "judged.cpp",
        adapter: &[
            ("host.cpp", include_str!("host.cpp")),
            ("spare/bits/stdc++.h", include_str!("stdc++.h")),
        ],
        builder: Tool { variable: "CXX", default: if cfg!(windows) { "g++" } else { "c++" } },
        // C++20 takes names such as `relation` away, so it comes second.
        builds: &[
            "-std=c++17 -O2 -w -pthread -idirafter spare host.cpp -o main",
            "-std=c++20 -O2 -w -pthread -idirafter spare host.cpp -o main",
        ],
        tracing: Some("-O0 -g -fsanitize=address -DJUDGE_TRACE"),
        runner: None,
        run: "",
        whole: (&["-std=c++17 -O2 -w -idirafter spare judged.cpp -o main"], ""),
    },
    Language {
        extension: "java",
        file: "Solution.java",
        adapter: &[("Host.java", include_str!("Host.java"))],
        builder: Tool { variable: "JAVAC", default: "javac" },
        builds: &["-J-XX:TieredStopAtLevel=1 -J-Duser.language=en -J-Dfile.encoding=UTF-8 \
                   -encoding UTF-8 -nowarn -proc:none -d . Host.java Solution.java"],
        tracing: None,
        runner: Some(Tool { variable: "JAVA", default: "java" }),
        // The JVM's own warnings would go to stdout, among the frames.
        run: "-XX:+UseSerialGC -Xms16m -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow \
              -Xlog:disable -XX:+DisplayVMOutputToStderr -cp ./ judge.Host",
        whole: (
            &["-J-Duser.language=en -encoding UTF-8 -d . Solution.java"],
            "-Xss256m -Dfile.encoding=UTF-8 -cp ./ Solution",
        ),
    },
    Language {
        extension: "js",
        file: "judged.cjs",
        adapter: &[("host.cjs", include_str!("host.cjs"))],
        builder: NODE,
        builds: &["host.cjs --check"],
        tracing: None,
        runner: Some(NODE),
        run: "./host.cjs",
        whole: (&["host.cjs --check"], "./judged.cjs"),
    },
];

impl Language {
    pub fn of(file: &str) -> Option<&'static Self> {
        let (_, extension) = file.rsplit_once('.')?;
        LANGUAGES.iter().find(|language| language.extension == extension)
    }
}
