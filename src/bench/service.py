"""Starts the packaged service on a free loopback port for a benchmark or a trial."""
import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
JAR = PROJECT / "target/quarkus-app/quarkus-run.jar"
PROGRAM = Path(os.environ.get("REFEREE_PROGRAM", JAR)).resolve()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def games(folder):
    """The bytes of every SGF file under a folder, in the order of their names."""
    found = [path.read_bytes() for path in sorted(Path(folder).rglob("*.sgf"))]
    if not found:
        sys.exit(f"There is no .sgf file under {folder}.")
    return found


def ask(port, method, path, body, headers):
    """The status and the body of the reply, on a connection of its own."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=600)
    try:
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read()
    finally:
        connection.close()


def post(port, path, body, content_type="application/x-go-sgf"):
    return ask(port, "POST", path, body, {"Content-Type": content_type})


def command(program, options=()):
    """The words that start a jar or the native binary."""
    if not program.exists():
        sys.exit(f"{program} is missing: see docs/deploying.md for how to build it")
    return ["java", *options, "-jar", str(program)] if program.suffix == ".jar" else [str(program), *options]


class Service:
    """A context manager. `cores` is a list for taskset, such as "0". `program` is a jar or the native binary."""

    def __init__(self, java_options=(), cores=None, program=PROGRAM, port=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        options = [*java_options, "-Dquarkus.http.host=127.0.0.1", f"-Dquarkus.http.port={self.port}"]
        self.command = (["taskset", "-c", cores] if cores else []) + command(program, options)

    def __enter__(self):
        self.output = tempfile.NamedTemporaryFile("ab")
        self.process = subprocess.Popen(self.command, stdout=self.output, stderr=subprocess.STDOUT)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.get("/q/health/ready")
                return self
            except OSError:
                time.sleep(0.01)
        self.process.kill()
        sys.exit("The service did not start:\n" + self.log())

    def __exit__(self, *failure):
        self.stop()
        self.output.close()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(90)
        except subprocess.TimeoutExpired:
            self.process.kill()

    def get(self, path, accept="*/*"):
        return ask(self.port, "GET", path, None, {"Accept": accept})

    def post(self, path, body, content_type="application/x-go-sgf"):
        return post(self.port, path, body, content_type)

    def log(self):
        return Path(self.output.name).read_text(errors="replace")

    def cpu_seconds(self):
        """User and system time so far. Linux only."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_mebibytes(self):
        """Linux only."""
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2 ** 20
